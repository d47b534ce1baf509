"""Adding pictures, in a browser."""


def picks(screen, button, files):
    with screen.page.expect_file_chooser() as chooser:
        screen.press(button)
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )


def opens_pictures(screen):
    screen.press(screen.page.get_by_role("button", name="Pictures"))

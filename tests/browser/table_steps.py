def keeps(screen, party, player):
    """Puts that player's token in the storage of a page that is open."""
    screen.page.evaluate(f"localStorage['parlour.token.{party.code}'] = '{player.token}'")

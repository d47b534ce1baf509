"""Pictures to store."""

from parlour.engine.pack import OwnPicture

COW = OwnPicture("animals/cow.jpg", "cow", ("animals",), b"moo")
DOG = OwnPicture("dog.png", "dog", ("animals", "pets"), b"woof")

# The words of what the site keeps on a reader's device. A game's words.yaml can replace any of them.

stored-older: "With no signal you get an older edition, until the new one is all saved. Files to go: {count}"
older-rules: These rules have changed, and the new edition is not saved yet. With no signal you get the older one.

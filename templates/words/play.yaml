# The words of what the site keeps on a reader's device. A game's words.yaml can replace any of them.

stored-older: "With no signal you get an older edition, until the new one is all saved. Files to go: {count}"
older-rules: These rules have changed, and the new edition is not saved yet. With no signal you get the older one.

play-tab: Play
play-about: Fill in a sheet here. It is kept on this device, and is sent nowhere.
play-back-up: A browser forgets what it keeps when its data is cleared, and Safari after seven days without a visit. Save a sheet to a file to be safe, or to move it to another device.
play-needs-scripts: Filling in a sheet here needs JavaScript.
play-kept: On this device
play-start: Start a sheet
play-blank: Blank sheet
play-all: All sheets
play-on-screen: Fill in on screen
play-entry: "Play: {name}"
play-notes: Your notes
play-dice: Your roll
play-unnamed: No name yet
play-save: Save to a file
play-load: Load a file
play-print: Print
play-new: New
play-delete: Delete
play-delete-sure: Delete “{name}” from this device? That cannot be undone.
play-cancel: Cancel
play-deleted: “{name}” has been deleted.
play-deleted-elsewhere: This sheet was deleted in another tab. Change anything to keep it after all.
play-is-kept: Kept on this device
play-will-be-kept: Your changes will be kept on this device
play-full: This device has no room, so your changes are not being kept. Save them to a file before you leave.
play-blocked: This browser lets the site keep nothing, so your changes are not being kept. Save them to a file before you leave.
play-not-here: That sheet is not on this device, so this is a new one. To bring it here, save it to a file where it is kept, and load that.
play-no-entry: This game has no ready-made “{name}”, so the sheet is blank.
play-entry-gone: The ready-made sheet that this began as is no longer in the game.
play-sheet-gone: "{name} is no longer in the game."
play-open-on: Open on {name}
play-loaded: “{name}” has been loaded.
play-load-there: This browser could not keep the file. Open {name}, and load it there.
play-not-a-sheet: “{file}” is not a saved sheet. Choose a file that was made with “Save to a file”.
play-damaged: “{file}” is damaged, so nothing was loaded.
play-newer: “{file}” was saved by a newer version of this site. Reload this page where there is a signal, and try again.
play-other-game: “{file}” is a sheet for another game, {name}.
play-load-anyway: Load it anyway
play-edit: Edit {name}
play-more: "{name}: one more"
play-less: "{name}: one less"
play-use: Roll {name}
play-worn-out: none left
play-mark-wear: Mark the dice as used
play-to-odds: Change the roll, and see its odds
play-no-number: "{name} cannot be rolled with “{value}”. It takes a number from {least} to {most}."
play-leftovers: The sheet has changed
play-leftovers-about: These no longer have a place on it. They are kept here until you move or discard them.
play-marked: "Marked: {numbers}"
play-choose: Choose a place
play-move: Move
play-move-all: Move all to the places shown
play-discard: Discard
play-discard-sure: Discard for good

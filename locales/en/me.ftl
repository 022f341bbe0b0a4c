### The player's own page, and adding a device.

me-name = Your name
me-progress = Practice and progress
me-nameHint = Friends see it in your games. There is no account, and no password.
me-unnamed = A player with no name

me-devices-title = Your devices
me-devices-this = This device
me-devices-unknown = A device
me-devices-remove = Remove
me-devices-removeText = { $device } can then no longer open your games or hear of them, and erases what it holds when it next comes online. Links for adding a device stop working too.
me-devices-removeCard = So does your recovery card, if it was made on that device. This page then offers a new one.
me-devices-removeAction = Remove the device

me-add-title = Add a device
me-add-text = Open this link on your other device, and all your online games are there too. It works once, within an hour. Keep it to yourself: whoever opens it plays as you.
me-add-link = Your link

me-card-title = Recovery card
me-card-none = If every browser forgets you, only a recovery card brings your games back.
me-card-made = You made a recovery card { $when }.
me-card-text = A card to print or save. It brings back your name, your online games and your puzzles on any device.
me-card-replaces = Your last card then stops working.
me-card-make = Make a card
me-card-directions = Scan this, or open { $address } and type the code. Whoever has this card plays as you.
me-card-once = It is shown only this once.
me-card-print = Print
me-card-save = Save

me-refusals-pass_unknown = This link or code is cut short, mistyped or too old. Check it, or choose “Add a device” again on a device that has your games.
me-refusals-link_used = This link has been used already. If you used it on this device, your games are here. If not, choose “Add a device” again on the other one.
me-refusals-link_expired = This link has expired. Choose “Add a device” again on the other device.
me-refusals-card_replaced = A newer card has replaced this one. Use that, or choose “Add a device” on a device that has your games.
me-refusals-too_many_devices = That player has too many devices. Remove one first, on the page “You and your devices”.

me-merge-title = Is this the same person?
me-merge-text =
    { $games ->
        [one] You are adding: { $theirs }, with { $games } game.
       *[other] You are adding: { $theirs }, with { $games } games.
    } Already on this device: { $ours }. Merging makes them one player on all their devices, and can't be undone.
me-merge-merge = Yes, merge
me-merge-apart = No, keep them apart

me-past-score = Won { $won }, drawn { $drawn }, lost { $lost }
me-past-games = Games: { $games }
me-past-strangers = Strangers
me-past-bot = Bots
me-past-local = Two on one device
me-past-here = Only on this device
me-past-unfinished = Unfinished
me-past-more = Show more
me-past-none = None yet.
me-tournaments = Tournaments

me-shared = Sharing this device
me-switch-text = Each player has their own name, games and puzzles here. Anyone who holds this device can switch back to you, unless you choose “Done” on your page.
me-switch-new = A new player

me-done-title = Done
me-done-text = Your name, games and puzzles leave this device. Matches against a bot or on one device are erased.
me-done-wayBack = Your other device or your recovery card brings the rest back.
me-done-noWayBack = You have no other device and no recovery card, so you can't get any of it back.
me-done-action = Leave this device

me-forget-title = Forget this device
me-forget-text = Every player on this device is erased from it, with their matches and all settings. Only another device or a recovery card brings their online games back.
me-forget-action = Forget

me-data = Your data
me-download = Download all your games
me-erase-title = Erase this player
me-erase-text = You leave your unfinished games, and your name and messages are taken out of every game, group and tournament. All your devices forget you, and your recovery card stops working. This can't be undone.
me-erase-groups = You organise { $groups }. Unless someone else does too, nobody will be able to run it.
me-erase-action = Erase for good

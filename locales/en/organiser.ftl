### What tournaments and groups share: the ways in, a pasted list of names, and common words.

signpost-title = How to join
signpost-open = Open
signpost-type = and type the code

names-label = Names: paste a list, or type one on each line
names-check = Check the list
names-action =
    { $count ->
        [one] Add { $count } player
       *[other] Add { $count } players
    }
names-unclear = Is “{ $line }” one person?
names-one = One person on each line
names-several = Several people
names-long = “{ $name }” is too long for a name.
names-taken = Someone has that name already. Add a surname or a letter.
names-blank = Type a name first.

picker-all = Tick everyone
picker-none = Tick nobody

organiser-yourName = Your name
organiser-name = Name
organiser-rename = Rename
organiser-manage = Manage { $name }
organiser-here = here
organiser-rank = Place
organiser-game = Game
organiser-untitled = { $game } tournament

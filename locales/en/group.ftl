### A group: making and joining one, its page, its challenges and its members' pages.

group-new-title = Start a group
group-new-intro = One link where a family, a club or a class keeps playing, with a table of who is ahead.
group-new-name = The group's name
group-new-example = Sunday club
group-new-you = Your name, if you play too
group-new-class = It is a class that I teach
group-new-classHint = Chat is off, and you can print a card for each pupil.
group-new-action = Start the group
group-new-once = Just for one occasion?

group-after-intro = Play again without sending links, and see who is ahead.
group-after-sent = { $name } is invited in this game's chat.

group-outside-about = Members challenge each other here, and keep a table. Only they see your name in it.
group-outside-gone = You are no longer in this group.
group-outside-again = Join again
group-outside-wrongLink = That private link no longer works. Ask the organiser for a new one.
group-outside-before = Already a member on another device?
group-join-taken = A member has that name. If it is you, add this device from the one on which you joined, or ask the organiser for a card. If not, add an initial.
group-join-too = Play in this group too

group-missing-title = This group isn't here
group-missing-text = Its organiser may have deleted it, or the link was cut short. Your own games are still yours.

group-size =
    { $count ->
        [0] No members yet
        [one] { $count } member
       *[other] { $count } members
    }
# Not counting the reader.
group-othersHere = { $count } here now
group-organiser = Organiser
group-former = Former member
group-invite = Invite
group-gather = Send this link to the others, or let them scan it. It is the group's link from now on.
group-closed = Nobody new can join until the organiser allows it in the group's menu.
group-all = Show all { $count }
group-fewer = Show fewer
# The clock is like 15+10.
group-live = Live, { $clock }
group-noClock = No clock
group-noticesNo = No notifications, thanks

## Challenges

group-bench-title = Challenge
group-bench-anyone = Anyone
group-bench-find = Find a member
group-bench-nobody = Nobody has that name.
group-bench-more = { $count } more: find them by name.

group-challenge-title = Challenge { $name }
group-challenge-open = Challenge anyone
group-challenge-first = The first member to accept plays you.
group-challenge-here = Here now.
group-challenge-away = Not here now, so it waits for them.
group-challenge-live = Play live
group-challenge-slow = A move a day
group-challenge-slowHint = Each plays when they have time
group-challenge-more = Clock and rules
group-challenge-clock = Clock of a live game

group-pending = Your challenges and games
group-challenges-toYou = { $name } challenges you
group-challenges-open = { $name } will play anyone
group-challenges-own = You challenged { $name }
group-challenges-ownOpen = You challenged anyone
group-challenges-others = { $one } challenged { $other }
group-withdraw = Withdraw the challenge
group-notNow = Not now
group-toStart = Ready to start
group-yourMove = Your move
group-theirMove = Their move

group-awaiting-named = Waiting for { $name }
group-awaiting-sent = Your challenge is sent
group-awaiting-live = It stands for an hour. The clock starts when you are both here.
group-awaiting-slow = It stands for a week, so you need not wait here.

group-unanswered-declined = { $name } declined your challenge
group-unanswered-declinedUnnamed = Your challenge was declined
group-unanswered-lapsed = Your challenge was not answered in time
group-gone-own = No game was played, and nothing counts.
group-gone-title = This challenge is over
group-gone-text = It was withdrawn or declined, or its time ran out.
group-notYours-title = This challenge is for someone else
group-notYours-text = It was made in a group. If it is for you, open it on the device on which you joined that group.

## Games and the table

group-inPlay = In play
group-recent = Latest games
group-versus = { $one } and { $other }
group-beat = { $one } beat { $other }
group-drew = { $one } and { $other } drew
group-inPerson = in person

group-table = Table
group-members = Members
group-period = Period
group-periods-month = This month
group-periods-year = This year
group-periods-all = All time
group-rating = Rating
group-results-won = Won
group-results-drawn = Drawn
group-results-lost = Lost
# The same three, as the headings of narrow columns.
group-letters-won = W
group-letters-drawn = D
group-letters-lost = L
group-noResults = The table begins with the first finished game.
group-provisional = A rating with “?” comes from only a few games.
group-ratingsHidden = Only organisers see the ratings.

group-member-gone = This member is no longer in the group
group-member-noGames = No finished games yet.
group-member-chart = Rating over time
group-member-against = Score against
group-member-games = Games
group-member-gamesWith = Games with { $name }
group-member-earlier = Earlier games

## In charge

group-settings-title = The group's menu
group-settings-open = New members may join
group-settings-ratings = Show ratings
group-settings-chat = Chat in games
group-settings-delete-action = Delete the group
group-settings-delete-question = Delete the group for good?
group-settings-delete-consequence = Its members, its table and its link are gone for everyone. Each game stays with its two players. Class cards stop working. This can't be undone.

group-organisers-title = Another organiser
group-organisers-how = To choose a member, tap their name in the table, and then the pencil. For someone who is not in the group yet, give their name.
group-organisers-link = Make a link
group-organisers-linkHint = Whoever opens this link can run the group, so give it only to them. They can delete it too.

group-manage-appoint-action = Make an organiser
group-manage-appoint-question = Make { $name } an organiser?
group-manage-appoint-consequence = They can then rename and remove members, change the settings, and delete the group.
group-manage-dismiss-action = Dismiss as organiser
group-manage-dismiss-question = Dismiss { $name } as organiser?
group-manage-dismiss-consequence = They stay a member.
group-manage-remove-action = Remove from the group
group-manage-remove-question = Remove { $name }?
group-manage-remove-consequence = Their name is erased, and their games in play are called off. Their opponents keep their results. Their class card, if they have one, stops working. To keep them from joining anew, also stop new members in the group's menu. A tournament's game in play counts as their loss.

group-leave-action = Leave the group
group-leave-question = Leave the group?
group-leave-consequence = You are taken off the table, and lose any game in play.
group-leave-founder = You stay its organiser.
group-leave-erase = Take my name off my games too
group-leave-kept = If you join again, your results are yours again.
group-leave-erased = If you join again, you start from nothing.

group-refusals-title_blank = Give the group a name.
group-refusals-entry_closed = This group takes no new members just now. Its organiser can let you in.
group-refusals-group_full = This group is full. Its organiser can make room, or start another.
group-refusals-no_such_member = They are no longer in the group.
group-refusals-too_many_challenges = Too many challenges are waiting. Withdraw some of yours, or try later.
group-refusals-too_many_assignments = Too much is set already. Take something off the group's page first.
group-refusals-tournament_full = That tournament is full.
group-refusals-room_full = Someone else accepted first.
group-refusals-not_found = That is no longer here.
group-refusals-bad_token = You can no longer do that in this group.

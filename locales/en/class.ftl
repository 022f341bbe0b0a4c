### A group's tournaments, assignments, class cards and spreadsheet.

class-table-xlsx = Table (Excel)
class-table-csv = Table (CSV)

class-tournaments-title = Tournaments
class-tournaments-open = Waiting for the start
class-tournaments-playing = Under way
class-tournaments-in = You are in
class-tournaments-start = Start a tournament
class-tournaments-winners = Tournament winners
class-tournaments-nobody = No winner

## A lesson or some puzzles that the organiser has set

class-work-title = Set by the organiser
class-work-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
class-work-toDo = To do
class-work-some = { $done } of { $parts } solved
class-work-done = Done
class-work-who = Who has done it
class-work-finished = Done: { $finished } of { $members }
class-work-takeOff = Take it off the group's page

class-assign-title = Set a lesson or puzzles
class-assign-kind = What to do
class-assign-lesson = A lesson
class-assign-puzzles = Puzzles
class-assign-theme = Theme
class-assign-anyTheme = Any theme
class-assign-count = How many
class-assign-few = Puzzles of this kind that are not set already: { $count }.
class-assign-hint = Members find it on the group's page. Organisers see who has done it, and no other progress.
class-assign-action = Set it

## Class cards

class-cards-title = Class cards
class-cards-intro = A card signs its pupil in on any tablet or phone, with their games and progress, until they tap Done.
class-cards-add = Add pupils
class-cards-closes = Nobody else can then join by the group's link, until you allow it in the group's menu.
class-cards-replace = Replace a card, or make one for a member
class-cards-whom = Who needs a new card
class-cards-none = no card
class-cards-new = New class card
class-cards-make =
    { $count ->
        [one] Make { $count } card
       *[other] Make { $count } cards
    }
class-cards-question =
    { $count ->
        [one] Make a new card?
       *[other] Make { $count } new cards?
    }
class-cards-oldStops = An old card stops working at once, and the tablets that it signed in are signed out. The pupil keeps their games and progress.
class-cards-deviceStops = A member who has had no card keeps their results, but their own device leaves the group until they sign in with the card.
class-cards-print =
    { $count ->
        [one] Print { $count } card
       *[other] Print { $count } cards
    }
class-cards-again = Whoever has a card can play as that pupil. Cards can be printed again only on the device that made them. On another, make new ones.
class-cards-directions = Scan this, or open { $address } and type the code.

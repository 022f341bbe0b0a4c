### The ladder of bots, practice, and the progress page.

## After a round against a bot. $level is "Level 3" or "Level 2 (Easy)".

ladder-up = You move up to { $level }.
ladder-down = Next comes an easier bot: { $level }.
ladder-stays = You stay at { $level }.
ladder-helped = Win with no hint or takeback to move up from { $level }.
ladder-top = You have beaten the strongest bot.
ladder-play = Play level { $strength }
ladder-seeWhy = See where it went wrong

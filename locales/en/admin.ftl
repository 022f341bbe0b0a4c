### The admin page, which only the site's host sees. Leave commands and --flags as they are.

admin-title = Admin
admin-signedOut = This browser is no longer signed in.
admin-gone = That isn't on this site any more.

## Signing in

admin-signIn-text = This link lets one browser see reports and chat, and delete games. Use it on a device that is yours alone.
admin-signIn-action = Sign in this browser
admin-signIn-spent = That link was used already, or is over 15 minutes old.
admin-signIn-how = This page is for whoever runs the site. To sign in, run this on the server, and open the link that it prints.
admin-signIn-paste = Or paste the link here

## Reports

admin-reports-title = Reports
admin-reports-open =
    { $count ->
        [0] No report is waiting.
        [one] One report is waiting.
       *[other] { $count } reports are waiting.
    }
admin-reports-newest = These are the newest { $count }.
admin-reports-handled = Handled lately ({ $count })
# $who is admin-who-host or admin-who-guest.
admin-reports-by = { $who }'s report
admin-reports-mark = Mark as handled
admin-reports-reopen = Open again
admin-alerts-switch = Notify me of new reports
admin-alerts-homeScreen = An iPhone or iPad notifies only from the Home Screen. Tap Share, then “Add to Home Screen”, and open Chautari from there. Its About page leads here.

## A match or a tournament

admin-kind-room = Match
admin-kind-tournament = Tournament
admin-kind-group = Group
# The player who made the match.
admin-who-host = Host
admin-who-guest = Guest
admin-who-dismissed = Earlier guest, dismissed
admin-who-title = Title
admin-who-player = Player
admin-noName = No name
admin-chat = Chat
admin-cleared = no longer shown to the players
admin-expired = The match itself is gone.
admin-blank = Blank the name
admin-delete-title = Delete
admin-delete-action = Delete for good
admin-delete-room = The match, its chat and its reports are deleted for everyone. If you want to ban a player, do that first.
admin-delete-group = The group, its members and its table are deleted for everyone, and its tournaments end. Each game stays with its two players.
admin-delete-tournament = The tournament and all its games are deleted for everyone.
admin-find-title = Find a match, tournament or group
admin-find-paste = Give its link or code, or choose a recent one
admin-find-action = Find
admin-find-unreadable = That is neither a link to one of these nor a code.
admin-find-back = Back to the list

## Bans

admin-ban-title = Banned addresses
admin-ban-action = Ban for a week
admin-ban-lift = Lift the ban
admin-ban-until = Until { $date }
admin-ban-noAddress = There is no address to ban. Each is kept for 14 days.
admin-ban-own = Not banned: you have this address too, so it may be your whole school's or a proxy's. To ban it all the same, use “chautari admin ban”.
admin-ban-shared = Not banned: this may be a proxy's address, and a ban could shut out everybody. If you are sure that it is not, use “chautari admin ban”.

## Health

admin-health-title = Health
admin-health-well = Fine.
admin-health-unwell = Needs a look.
admin-backups-title = Backups
# $when is such as "3 hours ago".
admin-backups-last =
    Last made: { $when }. { $count ->
        [one] It is
       *[other] { $count } are
    } kept in the folder { $folder }.
admin-backups-none = None has been made yet.
admin-backups-failed = The last attempt failed: { $error }.
admin-backups-off = They are switched off, by --backups.
admin-backups-postgres = This server makes none of PostgreSQL. Use pg_dump, or your provider's own.
admin-backups-download = Download a backup
admin-backups-private = It holds every game, name and chat line, so keep it private.
admin-disk-title = Disk
admin-disk-free = { $size } is free.
admin-disk-used = The database takes { $size }.
admin-disk-low = Space is running out.
admin-disk-full = Nobody can start a game, as the disk is nearly full or the database is near --max-database-size.
admin-https-title = Certificate
admin-https-until = It is valid until { $date }.
admin-https-waiting = There is none yet.
admin-https-failed = Renewing it failed: { $error }.
admin-https-proxy = A proxy in front of this server looks after it.
admin-https-none = This page came by plain HTTP, so notifications and offline play don't work at this address.
admin-push-title = Notifications
admin-push-off = They are switched off, by --push.
admin-push-none = None has been sent since the server started.
admin-push-delivered = Last sent: { $when }.
admin-push-failed = The last one failed ({ $when }): { $error }
admin-push-noContact = Apple's devices may get none until you give your email address as the site's contact.
admin-addresses-title = Visitors' addresses
admin-addresses-direct = No proxy was seen. Your own address arrives as { $address }.
admin-addresses-forwarded = They arrive correctly through the proxy. Yours is { $address }.
admin-addresses-untrusted_proxy = Visitors come through a proxy that is not in --trusted-proxies, so they share its limits and can't be banned. Your own address arrives as { $address }.
admin-addresses-not_forwarded = Your own address arrives as { $address }, which is a trusted proxy's. If you came through that proxy, it does not pass addresses on: check its settings and --client-address-header.

## Use

admin-use-title = Use
admin-use-month =
    This month { $players ->
        [one] one person has
       *[other] { $players } people have
    } played, and { $matches ->
        [one] one match has
       *[other] { $matches } matches have
    } begun.
admin-use-chart = By day
admin-use-days = { $count } days
admin-use-players = Players
admin-use-matches = Matches
admin-use-tournaments = Tournaments
admin-use-groups = Groups
admin-use-method = A match counts at its first move, and a player once a day and once a month. Games against a bot or on one device mostly stay in the browser, and are not counted. Days are in UTC.

## The coach

admin-coach-title = Bagh-Chal coach
admin-coach-exact = The whole game is solved, so the coach and the expert bot are exact.
admin-coach-guesses = While goats are being placed, the coach and the expert bot estimate. Solving the whole game makes them exact.
admin-coach-cost = That takes 900 MB of disk for good, and 1.1 GB of memory while it runs: a few minutes, or longer on a small machine. Play goes on meanwhile.
admin-coach-action = Solve the whole game
admin-coach-solving = Solving: { $percent }%. You can close this page.
admin-coach-failed = The last attempt failed: { $error }.
admin-coach-disk = The disk needs { $size } more free for that.
admin-coach-memory = This server has too little memory free for that. You can run “chautari solve --whole” on another computer, and copy its file beside the database.
admin-coach-nodes = Each node needs its own copy. This is about the one that answered.

## Browsers

admin-browsers-title = Signed-in browsers
admin-browsers-unknown = A browser
admin-browsers-this = This one.
admin-browsers-seen = Last used: { $when }.
admin-browsers-since = Signed in { $date }.
admin-browsers-notified = Notified of reports.
admin-browsers-signOut = Sign out

### A replay, and showing it, a position or a puzzle elsewhere.

share-linkToMove = Link to this move
share-picture = A picture of the board
share-savePicture = Save the picture
share-embed = Embed it in a web page
share-copyEmbed = Copy the code

## A board inside another site's page

embed-open = Open in { $site }
embed-live = Live

## Stepping through a round

replay-queued = The coach is busy. Rounds before yours: { $ahead }.
replay-reviewing = The coach is looking at the round…
replay-moments = Moments that mattered
replay-theirMoments = Where your opponent went wrong
replay-slider = Move
replay-first = To the start
replay-previous = Previous move
replay-play = Play the moves
replay-pause = Pause
replay-next = Next move
replay-last = To the end
replay-onDevice = Played on a device
replay-download = Download record
replay-unfinished-title = No replay yet
replay-unfinished-text = A round can be replayed once it has ended.

### Showing a replay, a position or a puzzle elsewhere.

share-linkToMove = Link to this move
share-picture = A picture of the board
share-savePicture = Save the picture
share-embed = Embed it in a web page
share-copyEmbed = Copy the code

## A board inside another site's page

embed-open = Open in { $site }
embed-live = Live

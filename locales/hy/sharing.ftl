share-linkToMove = Այս քայլի հղումը
share-picture = Խաղատախտակի նկարը
share-savePicture = Պահել նկարը
share-embed = Ներդնել վեբ էջում
share-copyEmbed = Պատճենել կոդը

embed-open = Բացել { $site } կայքում
embed-live = Ուղիղ եթեր

share-linkToMove = Այս քայլի հղումը

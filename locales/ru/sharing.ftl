share-linkToMove = Ссылка на ход

share-linkToMove = Ссылка на ход
share-picture = Картинка с доской
share-savePicture = Сохранить картинку
share-embed = Встроить в веб-страницу
share-copyEmbed = Копировать код

embed-open = Открыть в { $site }
embed-live = В эфире

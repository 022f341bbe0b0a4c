share-linkToMove = Ссылка на ход
share-picture = Картинка с доской
share-savePicture = Сохранить картинку
share-embed = Встроить в веб-страницу
share-copyEmbed = Копировать код

embed-open = Открыть в { $site }
embed-live = В эфире

replay-queued = Тренер занят. Партий перед вашей: { $ahead }.
replay-reviewing = Тренер изучает партию…
replay-moments = Главные моменты
replay-theirMoments = Ошибки соперника
replay-slider = Ход
replay-first = В начало
replay-previous = Предыдущий ход
replay-play = Воспроизвести
replay-pause = Пауза
replay-next = Следующий ход
replay-last = В конец
replay-onDevice = Сыграно на устройстве
replay-download = Скачать запись
replay-unfinished-title = Повтора пока нет
replay-unfinished-text = Партию можно пересмотреть, когда она закончится.

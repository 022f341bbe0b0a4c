share-linkToMove = Այս քայլի հղումը
share-picture = Խաղատախտակի նկարը
share-savePicture = Պահել նկարը
share-embed = Ներդնել վեբ էջում
share-copyEmbed = Պատճենել կոդը

embed-open = Բացել { $site } կայքում
embed-live = Ուղիղ եթեր

replay-queued = Մարզիչը զբաղված է։ Ձերից առաջ { $ahead } պարտիա կա։
replay-reviewing = Մարզիչն ուսումնասիրում է պարտիան…
replay-moments = Վճռորոշ պահերը
replay-theirMoments = Մրցակցի սխալները
replay-slider = Քայլ
replay-first = Դեպի սկիզբ
replay-previous = Նախորդ քայլը
replay-play = Ցուցադրել
replay-pause = Դադար
replay-next = Հաջորդ քայլը
replay-last = Դեպի վերջ
replay-onDevice = Խաղացվել է սարքի վրա
replay-download = Ներբեռնել գրառումը
replay-unfinished-title = Վերադիտելու բան դեռ չկա
replay-unfinished-text = Պարտիան կարելի է վերադիտել, երբ այն ավարտվի։

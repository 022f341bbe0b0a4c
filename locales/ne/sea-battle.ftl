## The board

sea-yourSea = तपाईंको समुद्र
sea-opponentsSea = विपक्षीको समुद्र
sea-seaOf = { $name } को समुद्र

sea-cell-unknown = अज्ञात
sea-cell-water = पानी
sea-cell-ship = जहाज
sea-cell-miss = चुक्यो
sea-cell-hit = लाग्यो
sea-cell-sunk = डुब्यो
sea-cell-dotted = खाली

sea-latestShot = पछिल्लो गोला
sea-left = { $count } बाँकी
sea-afloat =
    { $count ->
        [0] कुनै जहाज बाँकी छैन।
       *[other] बाँकी जहाजका आकार: { $sizes }।
    }
sea-placeYourShips = आफ्ना जहाज राख्नुहोस्
sea-isPlacing = { $name } जहाज राख्दै हुनुहुन्छ
sea-howToPlace = जहाज तान्नुहोस्, वा जहाज छोएर पानी छुनुहोस्। घुमाउन जहाजलाई फेरि छुनुहोस्।

sea-spacing-apart = जहाजहरूले कुनामा समेत एकअर्कालाई छुन पाउँदैनन्।
sea-spacing-touching = जहाजहरू छोइन सक्छन्, तर खप्टिन पाउँदैनन्।

sea-shuffle = फिट्नुहोस्
sea-shuffled = जहाजहरू नयाँ ठाउँमा राखिए।
sea-ready = तयार
sea-fleetReady = तपाईंको बेडा तयार छ।
sea-direction-across = तेर्सो
sea-direction-down = ठाडो
sea-lifted =
    { $size ->
        [1] जहाज उठ्यो। सार्न पानी छुनुहोस्।
       *[other] जहाज उठ्यो। सार्न पानी, घुमाउन जहाज छुनुहोस्।
    }
sea-liftFirst = पहिले कुनै जहाज छोएर उठाउनुहोस्।
sea-nothingToTurn = एक कोठाको जहाज घुमाउनु पर्दैन।
sea-shipLies = { $size } कोठाको जहाज { $bow } मा, { $direction }।
sea-fire = हान्नुहोस्
sea-toPick = { $count } छान्नुहोस्
sea-picked =
    { $count ->
        [0] अझै { $left } छान्नुहोस्।
       *[other] निशाना: { $cells }। अझै { $left } छान्नुहोस्।
    }
sea-aimed = निशाना: { $cells }। { $last } फेरि छुनुहोस्, वा “हान्नुहोस्” थिच्नुहोस्।
sea-bothReady = दुवै बेडा तयार छन्।
sea-youFired = तपाईंको गोला { $cell } मा:
sea-fired = { $name } को गोला { $cell } मा:
sea-salvo =
    { $who ->
        [you] तपाईंको गोलाबारी।
       *[other] { $name } को गोलाबारी।
    }
sea-list = { $label }: { $items }।
sea-missed = चुक्यो।
sea-hit = लाग्यो!
sea-sank = डुब्यो! { $size } कोठाको जहाज।
sea-theirFleetSunk = तपाईंले पूरै बेडा डुबाउनुभयो।
sea-yourFleetSunk = तपाईंको पूरै बेडा डुब्यो।
sea-fleetSunk = { $name } को पूरै बेडा डुब्यो।

sea-refusals-wrong_fleet = यी जहाज यस बेडाका होइनन्।
sea-refusals-off_sea = जहाज समुद्रको किनाराबाहिर निस्कन्छ।
sea-refusals-overlap = जहाज अर्को जहाजमाथि खप्टिन्छ।
sea-refusals-touching = जहाजहरूले कुनामा समेत एकअर्कालाई छुन पाउँदैनन्।
sea-refusals-wrong_count = गोलाबारीमा हरेक गोलाका लागि एउटा छुट्टै कोठा चाहिन्छ।
sea-refusals-already_shot = त्यो कोठामा हानिसकियो। अर्को छान्नुहोस्।
sea-refusals-dotted = डुबेको जहाजको छेउमा अर्को जहाज हुँदैन। अर्को कोठा छान्नुहोस्।
sea-refusals-still_placing = दुवै बेडा तयार भएपछि मात्र हान्न पाइन्छ।
sea-refusals-already_placed = तयार भनिसकेपछि जहाज सार्न पाइँदैन।

sea-ownSea = यो तपाईंकै समुद्र हो। अर्कोमा हान्नुहोस्।

sea-figures-sunk = डुबाएका जहाज
sea-figures-shots = हानेका गोला
sea-figures-accuracy = निशानामा

sea-summary-ships = जहाज
sea-summary-ship = { $bow } बाट { $direction } { $size } कोठा
sea-summary-sunkAt = { $at } ({ $size } कोठा)
sea-summary-hits = लागेका
sea-summary-sunk = डुबेका
sea-summary-misses = चुकेका

## House rules

sea-house-sea = समुद्र
sea-house-touching = जहाजहरू छोइन पाउने
sea-house-mayTouch = जहाजहरूले एकअर्कालाई छुन पाउँछन्।
sea-house-mayNotTouch = जहाजहरूले एकअर्कालाई छुन पाउँदैनन्।
sea-house-shots = एक पालोमा गोला

sea-house-salvos-off-label = एक
sea-house-salvos-three-label = तीन
sea-house-salvos-three-hint = तीन कोठा छान्नुहोस्; तीनै गोला एकैसाथ छुट्छन्।
sea-house-salvos-ships_afloat-label = जहाजपिच्छे एक
sea-house-salvos-ships_afloat-hint = आफ्ना बाँकी जहाज जति छन्, त्यति गोला एकैसाथ छुट्छन्।

sea-house-ofSize = { $size } कोठाका जहाज:
sea-house-fewer = { $size } कोठाको जहाज हटाउनुहोस्
sea-house-more = { $size } कोठाको जहाज थप्नुहोस्
sea-house-tooBig = यी जहाज अटाउँदैनन्।
sea-house-tooTight = यी जहाज मुस्किलले अटाउँछन्।
sea-house-remedy = समुद्र बढाउनुहोस् वा जहाज घटाउनुहोस्।
sea-house-done = भयो

sea-hint =
    { $count ->
        [one] { $cells } मा हानेर हेर्नुहोस्। लाग्ने सम्भावना { $percent }% छ।
       *[other] { $cells } मा हानेर हेर्नुहोस्।
    }

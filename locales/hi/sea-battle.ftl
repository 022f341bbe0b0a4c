### Playing Sea Battle. Its name and settings are in main.ftl.

## The board

sea-yourSea = आपका समुद्र
sea-opponentsSea = विरोधी का समुद्र
sea-seaOf = { $name } का समुद्र

sea-cell-unknown = पता नहीं
sea-cell-water = पानी
sea-cell-ship = जहाज़
sea-cell-miss = चूक
sea-cell-hit = चोट
sea-cell-sunk = डूबा
sea-cell-dotted = खाली

sea-latestShot = पिछला गोला
sea-left = { $count } बाकी
sea-afloat =
    { $count ->
        [0] कोई जहाज़ नहीं बचा।
       *[other] बचे जहाज़ों की लंबाई: { $sizes }।
    }
sea-placeYourShips = अपने जहाज़ रखें
sea-isPlacing = { $name } के जहाज़ रखे जा रहे हैं
sea-howToPlace = जहाज़ खींचें, या उस पर और फिर पानी पर टैप करें। घुमाने के लिए दोबारा टैप करें।

sea-spacing-apart = जहाज़ सट नहीं सकते, कोने से भी नहीं।
sea-spacing-touching = जहाज़ सट सकते हैं, पर एक-दूसरे पर चढ़ नहीं सकते।

sea-shuffle = फेरबदल
sea-shuffled = जहाज़ नई जगहों पर हैं।
sea-ready = तैयार
sea-fleetReady = आपका बेड़ा तैयार है।
sea-direction-across = आड़ा
sea-direction-down = खड़ा
sea-lifted =
    { $size ->
        [1] जहाज़ उठा लिया। रखने के लिए पानी पर टैप करें।
       *[other] जहाज़ उठा लिया। रखने के लिए पानी पर टैप करें, घुमाने के लिए जहाज़ पर।
    }
sea-liftFirst = पहले किसी जहाज़ पर टैप करके उसे उठाएँ।
sea-nothingToTurn = एक खाने के जहाज़ को घुमाने की ज़रूरत नहीं।
sea-shipLies =
    { $size ->
        [one] { $bow } पर { $size } खाने का जहाज़, { $direction }।
       *[other] { $bow } पर { $size } खानों का जहाज़, { $direction }।
    }
sea-fire = दागें
sea-toPick = { $count } चुनें
sea-picked =
    { $count ->
        [0] { $left } और चुनें।
       *[other] निशाना { $cells } पर है। { $left } और चुनें।
    }
sea-aimed = निशाना { $cells } पर है। { $last } पर फिर टैप करें, या “दागें” दबाएँ।
sea-bothReady = दोनों बेड़े तैयार हैं।
sea-youFired = आपने { $cell } पर गोला दागा:
sea-fired = { $name } ने { $cell } पर गोला दागा:
sea-salvo =
    { $who ->
        [you] आपकी बौछार।
       *[other] { $name } की बौछार।
    }
sea-list = { $label }: { $items }।
sea-missed = चूक गया।
sea-hit = लग गया!
sea-sank =
    { $size ->
        [one] { $size } खाने का जहाज़ डूब गया!
       *[other] { $size } खानों का जहाज़ डूब गया!
    }
sea-theirFleetSunk = आपने पूरा बेड़ा डुबा दिया।
sea-yourFleetSunk = आपका पूरा बेड़ा डूब गया।
sea-fleetSunk = { $name } का पूरा बेड़ा डूब गया।

sea-refusals-wrong_fleet = ये इस बेड़े के जहाज़ नहीं हैं।
sea-refusals-off_sea = जहाज़ समुद्र से बाहर निकल जाएगा।
sea-refusals-overlap = जहाज़ दूसरे जहाज़ पर चढ़ जाएगा।
sea-refusals-touching = जहाज़ सट नहीं सकते, कोने से भी नहीं।
sea-refusals-wrong_count = बौछार में हर गोले के लिए एक अलग खाना चुनें।
sea-refusals-already_shot = इस खाने पर गोला दागा जा चुका है। दूसरा चुनें।
sea-refusals-dotted = डूबे जहाज़ से सटकर कोई जहाज़ नहीं हो सकता। दूसरा खाना चुनें।
sea-refusals-still_placing = दोनों बेड़े तैयार होने पर गोलाबारी शुरू होगी।
sea-refusals-already_placed = “तैयार” दबाने के बाद जहाज़ नहीं खिसक सकते।

sea-ownSea = यह आपका अपना समुद्र है। दूसरे वाले पर दागें।

sea-figures-sunk = डुबाए जहाज़
sea-figures-shots = गोले
sea-figures-accuracy = निशाने पर

sea-summary-ships = जहाज़
sea-summary-ship =
    { $size ->
        [one] { $bow } से { $direction }, { $size } खाना
       *[other] { $bow } से { $direction }, { $size } खाने
    }
sea-summary-sunkAt =
    { $size ->
        [one] { $at } ({ $size } खाना)
       *[other] { $at } ({ $size } खाने)
    }
sea-summary-hits = चोटें
sea-summary-sunk = डूबे
sea-summary-misses = चूकें

## House rules

sea-house-sea = समुद्र
sea-house-touching = जहाज़ सट सकते हैं
sea-house-mayTouch = जहाज़ सट सकते हैं।
sea-house-mayNotTouch = जहाज़ सट नहीं सकते।
sea-house-shots = हर बारी में गोले

sea-house-salvos-off-label = एक
sea-house-salvos-three-label = तीन
sea-house-salvos-three-hint = बौछार: तीन खाने चुनें, और गोले एक साथ चलेंगे।
sea-house-salvos-ships_afloat-label = जितने जहाज़
sea-house-salvos-ships_afloat-hint = बौछार: अपने हर बचे जहाज़ के लिए एक खाना चुनें।

sea-house-ofSize = लंबाई { $size } के जहाज़:
sea-house-fewer = लंबाई { $size } का एक जहाज़ हटाएँ
sea-house-more = लंबाई { $size } का एक जहाज़ जोड़ें
sea-house-tooBig = ये जहाज़ नहीं समाते।
sea-house-tooTight = ये जहाज़ मुश्किल से समाते हैं।
sea-house-remedy = बड़ा समुद्र या कम जहाज़ चुनें।
sea-house-done = हो गया

sea-hint =
    { $count ->
        [one] { $cells } पर दागकर देखें। लगने की संभावना { $percent }% है।
       *[other] { $cells } पर दागकर देखें।
    }

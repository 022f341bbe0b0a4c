share-linkToMove = इस चाल का लिंक
share-picture = बोर्ड की तस्वीर
share-savePicture = तस्वीर सहेजें
share-embed = वेब पेज में लगाएँ
share-copyEmbed = कोड कॉपी करें

embed-open = { $site } में खोलें
embed-live = लाइव

replay-queued = कोच व्यस्त है। आपसे पहले के राउंड: { $ahead }।
replay-reviewing = कोच राउंड देख रहा है…
replay-moments = अहम पल
replay-theirMoments = विरोधी से कहाँ गलती हुई
replay-slider = चाल
replay-first = शुरुआत पर
replay-previous = पिछली चाल
replay-play = चालें चलाएँ
replay-pause = रोकें
replay-next = अगली चाल
replay-last = अंत पर
replay-onDevice = डिवाइस पर खेला गया
replay-download = रिकॉर्ड डाउनलोड करें
replay-unfinished-title = अभी रीप्ले नहीं है
replay-unfinished-text = राउंड खत्म होने पर उसका रीप्ले देखा जा सकता है।

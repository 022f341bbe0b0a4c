share-linkToMove = इस चाल का लिंक
share-picture = बोर्ड की तस्वीर
share-savePicture = तस्वीर सहेजें
share-embed = वेब पेज में लगाएँ
share-copyEmbed = कोड कॉपी करें

embed-open = { $site } में खोलें
embed-live = लाइव

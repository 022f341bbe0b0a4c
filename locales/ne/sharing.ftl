share-linkToMove = यो चालको लिङ्क
share-picture = बोर्डको तस्बिर
share-savePicture = तस्बिर सेभ गर्नुहोस्
share-embed = वेब पृष्ठमा राख्नुहोस्
share-copyEmbed = कोड कपी गर्नुहोस्

embed-open = { $site }मा खोल्नुहोस्
embed-live = लाइभ

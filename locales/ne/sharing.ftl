share-linkToMove = यो चालको लिङ्क
share-picture = बोर्डको तस्बिर
share-savePicture = तस्बिर सेभ गर्नुहोस्
share-embed = वेब पृष्ठमा राख्नुहोस्
share-copyEmbed = कोड कपी गर्नुहोस्

embed-open = { $site }मा खोल्नुहोस्
embed-live = लाइभ

replay-queued = प्रशिक्षक व्यस्त हुनुहुन्छ। तपाईंभन्दा अगाडि { $ahead } बाजी छन्।
replay-reviewing = प्रशिक्षक बाजी हेर्दै हुनुहुन्छ…
replay-moments = निर्णायक क्षण
replay-theirMoments = विपक्षीले बिगारेका ठाउँ
replay-slider = चाल
replay-first = सुरुमा
replay-previous = अघिल्लो चाल
replay-play = चलाउनुहोस्
replay-pause = रोक्नुहोस्
replay-next = अर्को चाल
replay-last = अन्त्यमा
replay-onDevice = उपकरणमा खेलिएको
replay-download = रेकर्ड डाउनलोड
replay-unfinished-title = रिप्ले अझै छैन
replay-unfinished-text = बाजी सकिएपछि मात्र त्यसको रिप्ले हेर्न मिल्छ।

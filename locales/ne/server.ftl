group-tagline = सदस्यहरूलाई चुनौती दिन र को अगाडि छ हेर्न यो समूहमा सामेल हुनुहोस्। खाता चाहिँदैन।
match-tagline = चालहरू हेर्नुहोस्, अनि आफैँ खेल्नुहोस्। खाता चाहिँदैन।
position-tagline = तपाईं भए यहाँ कुन चाल चल्नुहुन्थ्यो? पाटीमा चालेर हेर्नुहोस्। खाता चाहिँदैन।
preview-live = लाइभ खेल
preview-result = नतिजा: { $score }
preview-replay = रिप्ले: { $score }
preview-position = एउटा स्थिति
preview-puzzle = पहेली { $number }

notification-report = एक खेलाडीले खेलबारे उजुरी गर्नुभयो।

## Notifications

notification-joined = साथी सामेल हुनुभयो।
notification-challenged = तपाईंलाई खेल्न चुनौती दिनुभयो।
notification-open_challenge = तपाईंको समूहमा खेल्ने साथी खोज्दै हुनुहुन्छ।
notification-new_game = प्रतियोगितामा तपाईंको खेल सुरु भयो।
notification-turn = तपाईंको पालो
notification-low_time = तपाईंको समय सकिन लाग्यो।
notification-round_ended = बाजी सकियो।
notification-draw = बराबरीको प्रस्ताव आयो।
notification-takeback = चाल फिर्ताको अनुरोध आयो।
notification-next_round = अर्को बाजी पर्खँदै हुनुहुन्छ।
notification-rematch = फेरि खेल्ने प्रस्ताव आयो।
notification-rematched = नयाँ खेल सुरु भयो।
notification-next_round_due = अर्को बाजी पर्खँदै हुनुहुन्छ। समयमै सुरु नगरे बाँकी सबै बाजी हार्नुहुन्छ।
notification-next_round_low_time = तपाईंको समय सकिन लाग्यो। अर्को बाजी सुरु नगरे बाँकी सबै बाजी हार्नुहुन्छ।

## A page whose scripts did not start

start-failed = यो पृष्ठ राम्ररी खुलेन। इन्टरनेट जाँचेर फेरि प्रयास गर्नुहोस्।
start-tooOld = यो ब्राउजर चौतारीका लागि धेरै पुरानो छ। यसलाई अपडेट गर्नुहोस्, वा यीमध्ये कुनै चलाउनुहोस्: { $browsers }।

names-headings = नाम, थर, नाम थर, विद्यार्थी, विद्यार्थीको नाम, खेलाडी
names-totals = जम्मा, कुल, औसत

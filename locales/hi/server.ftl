group-tagline = इस समूह में जुड़ें, सदस्यों को चुनौती दें और देखें कि कौन आगे है। खाते की ज़रूरत नहीं।
match-tagline = चालें देखें, फिर खुद खेलें। खाते की ज़रूरत नहीं।
position-tagline = यहाँ आपकी चाल क्या होती? बोर्ड पर आज़माएँ। खाते की ज़रूरत नहीं।
preview-live = लाइव मैच
preview-result = नतीजा: { $score }
preview-replay = रीप्ले: { $score }
preview-position = एक स्थिति
preview-puzzle = पहेली { $number }

notification-report = एक खिलाड़ी ने मैच की शिकायत की है।

### What only the server says. It also takes link previews from main.ftl.

## Notifications

notification-joined = आपका न्योता स्वीकार हो गया है।
notification-challenged = आपको खेलने की चुनौती दी है।
notification-open_challenge = आपके समूह में खुली चुनौती दी है।
notification-new_game = टूर्नामेंट में आपका खेल शुरू हो गया है।
notification-turn = आपकी बारी
notification-low_time = आपका समय खत्म हो रहा है।
notification-round_ended = राउंड खत्म हो गया।
notification-draw = ड्रॉ का प्रस्ताव रखा है।
notification-takeback = चाल वापस माँगी है।
notification-next_round = अगले राउंड के लिए तैयार हैं।
notification-rematch = फिर खेलने का न्योता दिया है।
notification-rematched = नया मैच शुरू हो गया है।
notification-next_round_due = अगले राउंड के लिए तैयार हैं। समय रहते आगे बढ़ें, वरना बाकी सभी राउंड में आपकी हार होगी।
notification-next_round_low_time = आपका समय खत्म हो रहा है। अगले राउंड में जाएँ, वरना बाकी सभी राउंड में आपकी हार होगी।

## A page whose scripts did not start

start-failed = यह पेज ठीक से लोड नहीं हुआ। अपना कनेक्शन जाँचें और फिर कोशिश करें।
start-tooOld = यह ब्राउज़र चौतारी के लिए बहुत पुराना है। इसे अपडेट करें, या इनमें से कोई लें: { $browsers }।

names-headings = नाम, उपनाम, पूरा नाम, छात्र, छात्र का नाम, विद्यार्थी, विद्यार्थी का नाम, खिलाड़ी
names-totals = कुल, कुल योग, औसत

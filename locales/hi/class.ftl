class-table-xlsx = तालिका (Excel)
class-table-csv = तालिका (CSV)

class-tournaments-title = टूर्नामेंट
class-tournaments-open = शुरू होने का इंतज़ार
class-tournaments-playing = जारी है
class-tournaments-in = आप शामिल हैं
class-tournaments-start = टूर्नामेंट कराएँ
class-tournaments-winners = टूर्नामेंट के विजेता
class-tournaments-nobody = कोई विजेता नहीं

class-work-title = आयोजक का दिया काम
class-work-puzzles =
    { $count ->
        [one] { $count } पहेली
       *[other] { $count } पहेलियाँ
    }
class-work-toDo = करना है
class-work-some = { $parts } में से { $done } हल
class-work-done = हो गया
class-work-who = किस-किस ने किया
class-work-finished = पूरा किया: { $members } में से { $finished }
class-work-takeOff = समूह के पेज से हटाएँ

class-assign-title = पाठ या पहेलियाँ दें
class-assign-kind = क्या करना है
class-assign-lesson = पाठ
class-assign-puzzles = पहेलियाँ
class-assign-theme = विषय
class-assign-anyTheme = कोई भी विषय
class-assign-count = कितनी
class-assign-few = ऐसी पहेलियाँ जो अभी दी नहीं गईं: { $count }।
class-assign-hint = सदस्यों को यह समूह के पेज पर मिलेगा। आयोजकों को बस यह दिखेगा कि इसे किसने किया, बाकी प्रगति नहीं।
class-assign-action = काम दें

class-cards-title = कक्षा कार्ड
class-cards-intro = कार्ड से छात्र किसी भी टैबलेट या फ़ोन पर अपने खेलों और प्रगति के साथ साइन इन रहते हैं, जब तक वे “हो गया” न दबाएँ।
class-cards-add = छात्र जोड़ें
class-cards-closes = फिर समूह के लिंक से कोई और नहीं जुड़ सकेगा, जब तक आप समूह के मेन्यू में इजाज़त न दें।
class-cards-replace = कार्ड बदलें, या सदस्य के लिए बनाएँ
class-cards-whom = नया कार्ड किसे चाहिए
class-cards-none = कार्ड नहीं
class-cards-new = नया कक्षा कार्ड
class-cards-make = { $count } कार्ड बनाएँ
class-cards-question =
    { $count ->
        [one] नया कार्ड बनाएँ?
       *[other] { $count } नए कार्ड बनाएँ?
    }
class-cards-oldStops = पुराना कार्ड तुरंत बंद हो जाएगा, और उससे साइन इन हुए टैबलेट साइन आउट हो जाएँगे। छात्र के खेल और प्रगति बने रहेंगे।
class-cards-deviceStops = जिस सदस्य के पास पहले कार्ड नहीं था, उनके नतीजे बने रहेंगे, पर कार्ड से साइन इन करने तक उनका अपना डिवाइस समूह से बाहर रहेगा।
class-cards-print = { $count } कार्ड प्रिंट करें
class-cards-again = जिसके पास कार्ड होगा, वह उस छात्र की जगह खेल सकेगा। कार्ड सिर्फ़ उसी डिवाइस से दोबारा प्रिंट हो सकते हैं जिस पर वे बने थे। दूसरे डिवाइस पर नए बनाएँ।
class-cards-directions = इसे स्कैन करें, या { $address } खोलकर कोड लिखें।

class-table-xlsx = तालिका (Excel)
class-table-csv = तालिका (CSV)

class-tournaments-title = प्रतियोगिता
class-tournaments-open = सुरु हुने पर्खाइमा
class-tournaments-playing = चल्दै छ
class-tournaments-in = तपाईं सामेल हुनुहुन्छ
class-tournaments-start = प्रतियोगिता चलाउनुहोस्
class-tournaments-winners = प्रतियोगिताका विजेता
class-tournaments-nobody = विजेता छैन

class-work-title = आयोजकले दिएको काम
class-work-puzzles = { $count } पहेली
class-work-toDo = गर्न बाँकी
class-work-some = { $parts } मध्ये { $done } हल भयो
class-work-done = सकियो
class-work-who = कसकसले गरे
class-work-finished = सक्ने: { $members } मध्ये { $finished }
class-work-takeOff = समूहको पृष्ठबाट हटाउने

class-assign-title = पाठ वा पहेली दिनुहोस्
class-assign-kind = के गर्ने
class-assign-lesson = पाठ
class-assign-puzzles = पहेली
class-assign-theme = विषय
class-assign-anyTheme = जुनसुकै विषय
class-assign-count = कति वटा
class-assign-few = दिन बाँकी यस्ता पहेली: { $count }।
class-assign-hint = सदस्यले यो समूहको पृष्ठमा भेट्छन्। आयोजकले यो कसले गर्‍यो भन्ने मात्र देख्छन्, अरू प्रगति देख्दैनन्।
class-assign-action = काम दिनुहोस्

class-cards-title = कक्षा कार्ड
class-cards-intro = कार्डले विद्यार्थीलाई जुनसुकै ट्याब्लेट वा फोनमा आफ्ना खेल र प्रगतिसहित साइन इन गराउँछ, “खेलिसकेँ” नथिचेसम्म।
class-cards-add = विद्यार्थी थप्नुहोस्
class-cards-closes = त्यसपछि तपाईंले समूहको मेनुबाट नखोलेसम्म अरू कोही समूहको लिङ्कबाट सामेल हुन पाउँदैन।
class-cards-replace = कार्ड फेर्ने, वा सदस्यका लागि बनाउने
class-cards-whom = नयाँ कार्ड कसलाई चाहियो
class-cards-none = कार्ड छैन
class-cards-new = नयाँ कक्षा कार्ड
class-cards-make = { $count } कार्ड बनाउनुहोस्
class-cards-question =
    { $count ->
        [one] नयाँ कार्ड बनाउने?
       *[other] { $count } नयाँ कार्ड बनाउने?
    }
class-cards-oldStops = पुरानो कार्ड तुरुन्तै चल्न छोड्छ, र त्यसले साइन इन गरेका ट्याब्लेट साइन आउट हुन्छन्। विद्यार्थीका खेल र प्रगति कायम रहन्छन्।
class-cards-deviceStops = पहिले कार्ड नभएका सदस्यका नतिजा कायम रहन्छन्, तर कार्डले साइन इन नगरेसम्म उहाँको आफ्नै उपकरण समूहबाहिर हुन्छ।
class-cards-print = { $count } कार्ड प्रिन्ट गर्नुहोस्
class-cards-again = कार्ड पाउनेले त्यो विद्यार्थीको नाममा खेल्न सक्छ। कार्ड जुन उपकरणमा बनेका हुन्, त्यहीँबाट मात्र फेरि प्रिन्ट हुन्छन्। अर्को उपकरणमा नयाँ बनाउनुहोस्।
class-cards-directions = यो स्क्यान गर्नुहोस्, वा { $address } खोलेर कोड लेख्नुहोस्।

group-new-title = समूह बनाउनुहोस्
group-new-intro = परिवार, क्लब वा कक्षाले खेलिरहने एउटै लिङ्क। को अगाडि छ, तालिकामा देखिन्छ।
group-new-name = समूहको नाम
group-new-example = शनिबारे क्लब
group-new-you = आफू पनि खेल्ने भए, तपाईंको नाम
group-new-class = यो मैले पढाउने कक्षा हो
group-new-classHint = कुराकानी बन्द हुन्छ, र हरेक विद्यार्थीका लागि कार्ड प्रिन्ट गर्न मिल्छ।
group-new-action = समूह बनाउनुहोस्
group-new-once = एक पटकका लागि मात्र?

group-after-intro = लिङ्क नपठाई फेरि खेल्नुहोस्, र को अगाडि छ हेर्नुहोस्।
group-after-sent = { $name }लाई यो खेलको कुराकानीमा निम्तो पठाइयो।

group-outside-about = यहाँ सदस्यहरू एकअर्कालाई चुनौती दिन्छन् र तालिका राख्छन्। त्यसमा तपाईंको नाम सदस्यले मात्र देख्छन्।
group-outside-gone = तपाईं अब यो समूहमा हुनुहुन्न।
group-outside-again = फेरि सामेल हुनुहोस्
group-outside-wrongLink = त्यो निजी लिङ्क अब चल्दैन। आयोजकसँग नयाँ माग्नुहोस्।
group-outside-before = अर्को उपकरणमा पहिल्यै सदस्य हुनुहुन्छ?
group-join-taken = यो नामको सदस्य पहिल्यै छ। त्यो तपाईं नै हो भने सामेल हुँदाको उपकरणबाट यो उपकरण थप्नुहोस्, वा आयोजकसँग कार्ड माग्नुहोस्। होइन भने नाममा एउटा अक्षर थप्नुहोस्।
group-join-too = समूहमा आफू पनि खेल्ने

group-missing-title = यो समूह भेटिएन
group-missing-text = आयोजकले मेटेको हुन सक्छ, वा लिङ्क अधुरो छ। तपाईंका आफ्ना खेल तपाईंसँगै छन्।

group-size =
    { $count ->
        [0] अझै कोही सदस्य छैन
       *[other] { $count } सदस्य
    }
group-othersHere = अहिले { $count } जना यहीँ
group-organiser = आयोजक
group-former = पूर्व सदस्य
group-invite = निम्तो
group-gather = यो लिङ्क अरूलाई पठाउनुहोस्, वा स्क्यान गर्न दिनुहोस्। अबदेखि समूहको लिङ्क यही हो।
group-closed = आयोजकले समूहको मेनुबाट नखोलेसम्म नयाँ कोही सामेल हुन पाउँदैन।
group-all = सबै { $count } हेर्नुहोस्
group-fewer = थोरै देखाउनुहोस्
group-live = लाइभ, { $clock }
group-noClock = घडी छैन
group-noticesNo = सूचना चाहिँदैन

group-bench-title = चुनौती दिनुहोस्
group-bench-anyone = जो कोही
group-bench-find = सदस्य खोज्नुहोस्
group-bench-nobody = त्यो नामको कोही छैन।
group-bench-more = अरू { $count } जना: नामले खोज्नुहोस्।

group-challenge-title = { $name }लाई चुनौती
group-challenge-open = सबैलाई खुला चुनौती
group-challenge-first = पहिले स्वीकार्ने सदस्यले तपाईंसँग खेल्छ।
group-challenge-here = अहिले यहीँ हुनुहुन्छ।
group-challenge-away = अहिले यहाँ हुनुहुन्न, त्यसैले चुनौतीले उहाँलाई पर्खन्छ।
group-challenge-live = लाइभ खेल्ने
group-challenge-slow = दिनको एक चाल
group-challenge-slowHint = फुर्सद हुँदा चाल चले हुन्छ
group-challenge-more = घडी र नियम
group-challenge-clock = लाइभ खेलको घडी

group-pending = तपाईंका चुनौती र खेल
group-challenges-toYou = { $name }ले तपाईंलाई चुनौती दिनुभयो
group-challenges-open = { $name } जोसँग पनि खेल्न तयार
group-challenges-own = तपाईंले { $name }लाई चुनौती दिनुभयो
group-challenges-ownOpen = तपाईंले खुला चुनौती दिनुभयो
group-challenges-others = { $one }ले { $other }लाई चुनौती दिनुभयो
group-withdraw = चुनौती फिर्ता लिने
group-notNow = अहिले होइन
group-toStart = सुरु गर्न तयार
group-yourMove = तपाईंको पालो
group-theirMove = विपक्षीको पालो

group-awaiting-named = { $name }लाई पर्खँदै
group-awaiting-sent = तपाईंको चुनौती पठाइयो
group-awaiting-live = यो एक घण्टासम्म रहन्छ। दुवै जना आएपछि घडी चल्छ।
group-awaiting-slow = यो एक हप्तासम्म रहन्छ, त्यसैले यहीँ पर्खनुपर्दैन।

group-unanswered-declined = { $name }ले तपाईंको चुनौती मान्नुभएन
group-unanswered-declinedUnnamed = तपाईंको चुनौती अस्वीकार भयो
group-unanswered-lapsed = तपाईंको चुनौतीको जवाफ समयमा आएन
group-gone-own = खेल भएन, त्यसैले केही गनिँदैन।
group-gone-title = यो चुनौती सकियो
group-gone-text = यो फिर्ता लिइयो, अस्वीकार भयो, वा यसको म्याद सकियो।
group-notYours-title = यो चुनौती अरू कसैका लागि हो
group-notYours-text = यो एउटा समूहभित्र दिइएको हो। तपाईंकै लागि हो भने, जुन उपकरणबाट समूहमा सामेल हुनुभयो, त्यसैमा खोल्नुहोस्।

group-inPlay = चलिरहेका खेल
group-recent = पछिल्ला खेल
group-versus = { $one } र { $other }
group-beat = { $one }ले { $other }लाई जित्नुभयो
group-drew = { $one } र { $other }को बराबरी
group-inPerson = आमनेसामने

group-table = तालिका
group-members = सदस्य
group-period = अवधि
group-periods-month = यो महिना
group-periods-year = यो वर्ष
group-periods-all = सुरुदेखि
group-rating = रेटिङ
group-results-won = जित
group-results-drawn = बराबरी
group-results-lost = हार
group-letters-won = जि
group-letters-drawn = ब
group-letters-lost = हा
group-noResults = पहिलो खेल सकिएपछि तालिका सुरु हुन्छ।
group-provisional = “?” भएको रेटिङ थोरै खेलबाट मात्र निकालिएको हो।
group-ratingsHidden = रेटिङ आयोजकले मात्र देख्नुहुन्छ।

group-member-gone = यो सदस्य अब समूहमा हुनुहुन्न
group-member-noGames = अझै कुनै खेल सकिएको छैन।
group-member-chart = रेटिङको उतारचढाव
group-member-against = कोसँग कस्तो नतिजा
group-member-games = खेलहरू
group-member-gamesWith = { $name }सँगका खेल
group-member-earlier = अघिल्ला खेल

group-settings-title = समूहको मेनु
group-settings-open = नयाँ सदस्य सामेल हुन पाउने
group-settings-ratings = रेटिङ देखाउने
group-settings-chat = खेलमा कुराकानी
group-settings-delete-action = समूह मेट्नुहोस्
group-settings-delete-question = समूह सधैँका लागि मेट्ने?
group-settings-delete-consequence = यसको सदस्य सूची, तालिका र लिङ्क सबैका लागि मेटिन्छन्। हरेक खेल त्यसका दुई खेलाडीसँगै रहन्छ। कक्षा कार्डहरू चल्न छोड्छन्। यसलाई उल्ट्याउन मिल्दैन।

group-organisers-title = अर्को आयोजक
group-organisers-how = सदस्य छान्न तालिकामा उहाँको नाम, अनि सिसाकलम थिच्नुहोस्। समूहमा अझै नभएको मानिसका लागि उहाँको नाम लेख्नुहोस्।
group-organisers-link = लिङ्क बनाउने
group-organisers-linkHint = यो लिङ्क खोल्नेले समूह चलाउन सक्छ। अरू कसैलाई नदिनुहोस्। उसले समूह मेटाउन पनि सक्छ।

group-manage-appoint-action = आयोजक बनाउने
group-manage-appoint-question = { $name }लाई आयोजक बनाउने?
group-manage-appoint-consequence = त्यसपछि उहाँले सदस्यको नाम फेर्न, सदस्य हटाउन, सेटिङ बदल्न र समूह मेट्न सक्नुहुन्छ।
group-manage-dismiss-action = आयोजकबाट हटाउने
group-manage-dismiss-question = { $name }लाई आयोजकबाट हटाउने?
group-manage-dismiss-consequence = उहाँ सदस्य भने रहनुहुन्छ।
group-manage-remove-action = समूहबाट हटाउने
group-manage-remove-question = { $name }लाई हटाउने?
group-manage-remove-consequence = उहाँको नाम मेटिन्छ, र चलिरहेका खेल रोकिन्छन्। विपक्षीका नतिजा कायम रहन्छन्। उहाँको कक्षा कार्ड छ भने त्यो चल्न छोड्छ। फेरि सामेल हुन नदिन समूहको मेनुमा नयाँ सदस्य पनि रोक्नुहोस्। प्रतियोगिताको चलिरहेको खेल उहाँको हार गनिन्छ।

group-leave-action = समूह छोड्नुहोस्
group-leave-question = समूह छोड्ने?
group-leave-consequence = तपाईं तालिकाबाट हट्नुहुन्छ, र चलिरहेका खेल हार्नुहुन्छ।
group-leave-founder = तपाईं यसको आयोजक भने रहनुहुन्छ।
group-leave-erase = मेरा खेलबाट पनि मेरो नाम हटाउने
group-leave-kept = फेरि सामेल हुनुभयो भने आफ्ना नतिजा फिर्ता पाउनुहुन्छ।
group-leave-erased = फेरि सामेल हुनुभयो भने शून्यबाट सुरु गर्नुहुन्छ।

group-refusals-title_blank = समूहको नाम लेख्नुहोस्।
group-refusals-entry_closed = यो समूहले अहिले नयाँ सदस्य लिँदैन। आयोजकले तपाईंलाई सामेल गराउन सक्नुहुन्छ।
group-refusals-group_full = यो समूह भरियो। आयोजकले ठाउँ बनाउन वा अर्को समूह खोल्न सक्नुहुन्छ।
group-refusals-no_such_member = उहाँ अब समूहमा हुनुहुन्न।
group-refusals-too_many_challenges = धेरै चुनौती पर्खाइमा छन्। आफ्ना केही फिर्ता लिनुहोस्, वा पछि प्रयास गर्नुहोस्।
group-refusals-too_many_assignments = धेरै काम दिइसकियो। पहिले समूहको पृष्ठबाट केही हटाउनुहोस्।
group-refusals-tournament_full = त्यो प्रतियोगिता भरियो।
group-refusals-room_full = अरूले पहिल्यै स्वीकारे।
group-refusals-not_found = त्यो अब यहाँ छैन।
group-refusals-bad_token = तपाईं अब यो समूहमा त्यो गर्न सक्नुहुन्न।

tournament-formats-swiss = स्विस
tournament-formats-arena = एरिना
tournament-formats-knockout = नकआउट
tournament-formats-round_robin = लिग

tournament-hints-swiss = हरेक चरणमा सबैले खेल्छन्, बराबर अङ्क भएकासँग।
tournament-hints-arena = समय नसकिएसम्म, खेल सक्नेले नयाँ जोडी पाउँछ। अन्तिम खेलहरू पूरा खेलिन्छन्।
tournament-hints-knockout = हार्ने बाहिरिन्छ। बराबरी भए पक्ष साटेर फेरि खेलिन्छ, दोस्रो बराबरीपछि गोलाप्रथा हुन्छ।
tournament-hints-round_robin = सबैले सबैसँग खेल्छन्। यसमा २० जनासम्म अट्छन्।

tournament-form-heading = प्रतियोगिता चलाउनुहोस्
tournament-form-intro = तपाईंले लिङ्क, QR कोड र प्रोजेक्टरका लागि कोड पाउनुहुन्छ। खेलाडीले नाम लेखे पुग्छ। तपाईं आफैँले खेल्नुपर्दैन।
tournament-form-inGroup = { $title } का सदस्यका लागि। यो समूहको पृष्ठमा देखिन्छ, र यसका खेल समूहको तालिकामा गनिन्छन्।
tournament-form-format = ढाँचा
tournament-form-title = शीर्षक (ऐच्छिक)
tournament-form-rounds = चरण
tournament-form-minutes = मिनेट
tournament-form-more = नियम, विश्राम र कुराकानी
tournament-form-rest = खेलहरूबीच विश्राम
tournament-form-chat = खेलाडीले कुराकानी गर्न पाउने
tournament-form-create = प्रतियोगिता बनाउनुहोस्
tournament-form-way = कसरी खेल्ने
tournament-form-twice = हरेक जोडीका दुई खेल, पक्ष साटेर

tournament-ways-live = लाइभ
tournament-ways-slow = धेरै दिनमा
tournament-ways-inPerson = आमनेसामने
tournament-wayHints-slow = खेलाडीले फुर्सद हुँदा चाल चल्छन्। सबै खेल नसकिएसम्म चरण चलिरहन्छ।
tournament-wayHints-inPerson = साँच्चैको बोर्ड वा साझा उपकरणमा। नाम टाँस्ने र हरेक नतिजा लेख्ने काम तपाईंको।
tournament-wayHints-members = साँच्चैको बोर्ड वा साझा उपकरणमा। हरेक नतिजा लेख्ने काम तपाईंको।

tournament-missing-title = यो प्रतियोगिता भेटिएन
tournament-missing-text = लिङ्क अधुरो हुन सक्छ, वा प्रतियोगिताको म्याद सकिएको छ। आयोजकसँग फेरि लिङ्क माग्नुहोस्।

tournament-wrongToken = त्यो निजी लिङ्क अब चल्दैन। आयोजकले नयाँ दिन सक्नुहुन्छ।

tournament-progress-open = सुरु हुने पर्खाइमा
tournament-progress-over = सकियो
tournament-progress-round = चरण { $round } / { $rounds }
tournament-progress-inPlay = { $count } खेल चल्दै
tournament-progress-left = बाँकी समय
tournament-progress-next = अर्को खेल सुरु हुन
tournament-progress-lastGames = समय सकियो
tournament-progress-stalled = दुई तयार खेलाडीको पर्खाइमा
tournament-progress-paused = { $names } फर्कने पर्खाइमा
tournament-progress-waitingFor = पर्खाइमा: { $names }
tournament-progress-byHand = अर्को खेल आयोजकले सुरु गर्नुहुन्छ
tournament-progress-finishing = यी नै अन्तिम खेल हुन्

tournament-join-members = यो एउटा समूहको प्रतियोगिता हो। त्यसका सदस्य सामेल हुन सक्छन्।
tournament-join-inGroup = खेल्न आफ्नो समूहको पृष्ठ खोलेर “सामेल हुनुहोस्” थिच्नुहोस्।
tournament-join-too = आफू पनि खेल्ने

tournament-place-standing = स्थान { $rank } / { $players } · अङ्क: { $points }
tournament-place-entered = तपाईं सामेल हुनुभयो। यो पृष्ठ खुला राख्नुहोस्: यसले आफैँ खेलमा लैजान्छ।
tournament-place-waiting = यो पृष्ठ खुला राख्नुहोस्: यसले आफैँ अर्को खेलमा लैजान्छ।
tournament-place-bye = यो चरणमा तपाईंले बाई पाउनुभयो: नखेली एक अङ्क। पृष्ठ खुला राख्नुहोस्।
tournament-place-playing = तपाईंको खेल सुरु भयो।
tournament-place-paused = तपाईं विश्राममा हुनुहुन्छ। नफर्किएसम्म खेल पाउनुहुन्न।
tournament-place-out = तपाईं बाहिरिनुभयो। बाँकी खेल हेर्न सक्नुहुन्छ।
tournament-place-left = तपाईंले प्रतियोगिता छोड्नुभयो। हेर्न भने सक्नुहुन्छ।
tournament-place-removed = आयोजकले तपाईंलाई हटाउनुभयो। हेर्न भने सक्नुहुन्छ।
tournament-place-over = खेल्नुभएकोमा धन्यवाद।
tournament-place-toGame = आफ्नो खेलमा जानुहोस्
tournament-place-pause = विश्राम
tournament-place-resume = म फर्किएँ
tournament-place-later = तपाईं सामेल हुनुभयो। तपाईंको अर्को खेल यहाँ देखिन्छ।
tournament-place-table = टेबल { $table }, { $name }सँग। तपाईंको पक्ष: { $side }।
tournament-place-against = { $name }सँग · { $side }
tournament-place-again = अर्को प्रतियोगितामा जानुहोस्

tournament-leave-action = प्रतियोगिता छोड्नुहोस्
tournament-leave-question = प्रतियोगिता छोड्ने?
tournament-leave-open = तपाईंको नाम सूचीबाट हट्छ। प्रवेश खुला रहेसम्म फेरि सामेल हुन सक्नुहुन्छ।
tournament-leave-playing = चलिरहेको खेल हार्नुहुन्छ, र अरू खेल पाउनुहुन्न। अहिलेसम्मका नतिजा कायम रहन्छन्।

tournament-desk-title = आयोजकका लागि
tournament-desk-start = सुरु गर्नुहोस्
tournament-desk-next = चरण { $round } सुरु गर्नुहोस्
tournament-desk-nextGames = अर्को खेल सुरु गर्नुहोस्
tournament-desk-byHand = हरेक चरण म आफैँ सुरु गर्छु
tournament-desk-finish = यी खेलपछि टुङ्ग्याउने
tournament-desk-entry = नयाँ खेलाडी सामेल हुन पाउने
tournament-desk-end-question = प्रतियोगिता अहिल्यै टुङ्ग्याउने?
tournament-desk-end-consequence = चलिरहेका खेल रोकिन्छन् र तिनको अङ्क हुँदैन। अहिलेको तालिका नै अन्तिम हुन्छ।
tournament-desk-end-action = अहिल्यै टुङ्ग्याउने

tournament-again-action = फेरि चलाउनुहोस्
tournament-again-names = यिनै खेलाडीसँग

tournament-settings-title = सेटिङ
tournament-settings-appoint = आयोजक थप्ने
tournament-settings-appointed = यो लिङ्क खोल्नेले तपाईंसँगै प्रतियोगिता चलाउन सक्छ। अरू कसैलाई नदिनुहोस्।
tournament-settings-dismiss = अरू आयोजक हटाउने

tournament-add-title = खेलाडी थप्ने

tournament-members-enter = सदस्यहरूलाई अहिल्यै थप्नुहोस्। बाँकी आफैँ सामेल हुन सक्छन्।
tournament-members-allIn = सबै सदस्य सामेल भइसके।
tournament-members-action = { $count } सदस्य थप्नुहोस्

tournament-result-open = नतिजा लेख्ने: { $first } – { $second }
tournament-result-ends = विजेता रोज्नुहोस्, बराबरी भए ½। खेल तुरुन्तै सकिन्छ।
tournament-result-corrects = विजेता रोज्नुहोस्, बराबरी भए ½। बनिसकेका जोडी फेरिँदैनन्।
tournament-result-wins = { $name }को जित
tournament-result-draw = बराबरी, ½

tournament-manage-inGroup = सदस्यको नाम फेर्ने, वा नयाँ कार्ड दिने काम समूहको पृष्ठमा हुन्छ।
tournament-manage-resume = विश्राम टुङ्ग्याउने
tournament-manage-remove-action = हटाउने
tournament-manage-remove-consequence = उहाँले चलिरहेको खेल हार्नुहुन्छ, र नाम सबै पृष्ठबाट हट्छ। प्रवेश खुला रहेसम्म फेरि सामेल हुन सक्नुहुन्छ।
tournament-manage-reissue-action = नयाँ निजी लिङ्क
tournament-manage-reissue-consequence = उपकरण हराएका खेलाडीका लागि। नयाँ लिङ्क खोल्नेले तुरुन्तै उहाँको ठाउँमा खेल्न पाउँछ, र पुरानो उपकरणबाट खेल्न मिल्दैन।

tournament-standings-title = अङ्क तालिका
tournament-standings-players = { $count } खेलाडी
tournament-standings-points = अङ्क
tournament-standings-more = र अरू { $count } जना
tournament-standings-scored = अङ्क: { $points }
tournament-standings-all = सबै { $count } जना हेर्नुहोस्
tournament-standings-entered = उहाँको एउटा नतिजा आयोजकले लेख्नुभएको हो।

tournament-tie-buchholz = विपक्षीको: { $points }
tournament-tie-shared = संयुक्त स्थान
tournament-tie-explained = अङ्क बराबर भए, जसका विपक्षीको अङ्क बढी छ, उही अगाडि पर्छ। खेल नभएको चरणलाई तपाईंकै जति अङ्क भएको विपक्षी मानिन्छ।

tournament-statuses-paused = विश्राममा
tournament-statuses-out = बाहिरिएको
tournament-statuses-left = छोडेको
tournament-statuses-removed = हटाइएको

tournament-games-title = खेलहरू
tournament-games-now = अहिले
tournament-games-mine = तपाईंका
tournament-games-round = चरण { $round }
tournament-games-bye = बाई
tournament-games-no_show = अनुपस्थित
tournament-games-unfinished = रोकियो
tournament-games-byLot = गोलाप्रथाबाट { $name } अघि बढ्नुभयो
tournament-games-lot = गोलाप्रथा
tournament-games-entered = आयोजकले लेखेको
tournament-games-table = टेबल
tournament-games-first = पहिलो पालो
tournament-games-second = दोस्रो पालो
tournament-games-tap = विजेतालाई थिच्नुहोस्, बराबरी भए ½। नतिजा सच्याउन सही चाहिँ थिच्नुहोस्।

tournament-bracket = टाइसिट
tournament-crossTable = क्रस टेबल
tournament-print = प्रिन्ट
tournament-podium = विजेताहरू
tournament-wall = चलिरहेका खेल
tournament-about = यो प्रतियोगिताबारे
tournament-projector = प्रोजेक्टरमा देखाउने

tournament-download-standings = अङ्क तालिका (CSV)
tournament-download-games = खेलहरू (CSV)
tournament-excel-standings = अङ्क तालिका (Excel)
tournament-excel-games = खेलहरू (Excel)

tournament-refusals-too_few = सुरु गर्न दुई खेलाडी चाहिन्छ।
tournament-refusals-entry_closed = अब नयाँ खेलाडी सामेल हुन मिल्दैन। हेर्न सक्नुहुन्छ।
tournament-refusals-tournament_full = अब ठाउँ छैन: प्रतियोगितामा ५०० खेलाडी अट्छन्, लिगमा २०।
tournament-refusals-played_on = अर्को चरण सुरु भइसक्यो, त्यसैले यो नतिजा फेर्न मिल्दैन।
tournament-refusals-too_old = त्यसपछि समूहमा धेरै खेल भइसके, त्यसैले यो नतिजा फेर्न मिल्दैन।
tournament-refusals-class_referee = कक्षामा समूहका आयोजकले मात्र खेलको नतिजा तोक्न वा त्यसलाई रोक्न सक्नुहुन्छ।
tournament-refusals-over = प्रतियोगिता सकियो।
tournament-refusals-bad_token = यो काम पहिलो आयोजकले मात्र गर्न सक्नुहुन्छ, वा तपाईंको निजी लिङ्क फेरिएको छ।
tournament-refusals-not_a_member = समूहका सदस्य मात्र सामेल हुन पाउँछन्। हेर्न सक्नुहुन्छ।
tournament-refusals-too_many_tournaments = समूहमा धेरै प्रतियोगिता भए। नसकिएको कुनै एउटा टुङ्ग्याउनुहोस्।
tournament-refusals-removed = आयोजकले तपाईंलाई हटाउनुभयो।
tournament-refusals-not_found = यो प्रतियोगिता अब छैन।

signpost-title = कसरी सामेल हुने
signpost-open = यो ठेगाना खोलेर
signpost-type = यो कोड लेख्नुहोस्

names-label = नाम: सूची टाँस्नुहोस्, वा हरेक हरफमा एउटा लेख्नुहोस्
names-check = सूची जाँच्नुहोस्
names-action = { $count } खेलाडी थप्नुहोस्
names-unclear = “{ $line }” एउटै व्यक्ति हो?
names-one = हरेक हरफमा एक जना
names-several = धेरै जना
names-long = “{ $name }” नामका लागि धेरै लामो भयो।
names-taken = त्यो नाम अरूले लिइसक्नुभयो। थर वा कुनै अक्षर थप्नुहोस्।
names-blank = पहिले नाम लेख्नुहोस्।

picker-all = सबै छान्ने
picker-none = कोही नछान्ने

organiser-yourName = तपाईंको नाम
organiser-name = नाम
organiser-rename = नाम फेर्ने
organiser-manage = व्यवस्थापन: { $name }
organiser-here = यहीँ
organiser-rank = स्थान
organiser-game = खेल
organiser-untitled = { $game } प्रतियोगिता

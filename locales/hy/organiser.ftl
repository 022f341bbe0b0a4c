signpost-title = Ինչպես միանալ
signpost-open = Բացեք
signpost-type = և գրեք կոդը

names-label = Անուններ․ տեղադրեք ցանկը կամ ամեն տողում գրեք մեկը
names-check = Ստուգել ցանկը
names-action = Ավելացնել { $count } խաղացող
names-unclear = «{ $line }»․ սա մե՞կ մարդ է։
names-one = Ամեն տողում մեկ մարդ է
names-several = Մի քանի մարդ է
names-long = «{ $name }» անունը չափից երկար է։
names-taken = Այդ անունն արդեն զբաղված է։ Ավելացրեք ազգանուն կամ տառ։
names-blank = Նախ գրեք անուն։

picker-all = Նշել բոլորին
picker-none = Հանել նշումները

organiser-yourName = Ձեր անունը
organiser-name = Անուն
organiser-rename = Փոխել
organiser-manage = Կառավարել՝ { $name }
organiser-here = այստեղ է
organiser-rank = Տեղ
organiser-game = Խաղ
organiser-untitled = Մրցաշար՝ { $game }

use super::*;

#[test]
fn a_list_as_people_paste_it_gives_the_same_players_as_a_clean_one() {
    for text in [
        "Asha Rai\nआशा थापा\nАнна-Мария Ли",
        "\u{feff}Asha Rai\r\n\r\n  आशा\u{a0}थापा \r\nАнна-Мария  Ли\r\n\r\n",
        "1. Asha Rai\n२. आशा थापा\n10)Анна-Мария Ли",
        "1 Asha Rai\n(2) आशा थापा\n3 - Анна-Мария Ли",
        "• Asha Rai\n- आशा थापा\n* Анна-Мария Ли",
        "Asha Rai, आशा थापा,Анна-Мария Ли,",
        "1. Asha Rai; 2. आशा थापा; 3. Анна-Мария Ли",
        "Asha Rai\tआशा थापा\n\t\nАнна-Мария Ли\t",
        "Asha Rai,\nआशा थापा,\n\"Анна-Мария Ли\"",
        "1\tAsha Rai\t12.5\n2\tआशा थापा\t9\n3\tАнна-Мария Ли\t",
        "1\tAsha\tRai\n2\tआशा\tथापा\n3\tАнна-Мария\tЛи",
        "\"Asha\nRai\"\nआशा थापा\nАнна-Мария Ли",
        "Class 7B\n\nName:\nAsha Rai\nआशा थापा\nАнна-Мария Ли",
        "№;Имя;Фамилия;Класс\n1;Asha;Rai;7B\n2;आशा;थापा;7B\n3;Анна-Мария;Ли;7B\n;;;",
    ] {
        let names = read_names(text, None).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
        assert_eq!(names, ["Asha Rai", "आशा थापा", "Анна-Мария Ли"], "{text:?}");
    }
    assert_eq!(read_names("Asha 5\"\nDev 6\", Li", None).unwrap(), ["Asha 5\"", "Dev 6\"", "Li"]);
    let kept = ["7B Asha", "Asha 2", "Rai, \"Asha\""];
    assert_eq!(read_names("7B Asha\nAsha 2\n\"Rai, \"\"Asha\"\"\"", None).unwrap(), kept);
}

#[test]
fn what_can_be_read_in_two_ways_or_not_at_all_is_named() {
    let columns = "Rai, Asha\nThapa, Bikash\nLi, Anna";
    let long = format!("Asha\n{}", "x".repeat(41));
    for (text, rule, named) in [
        (columns, "names_unclear", Some("Rai, Asha")),
        (&long, "name_long", Some(&long[5..])),
        (" \n1.\n,", "name_blank", None),
    ] {
        let refusal = read_names(text, None).unwrap_err();
        assert_eq!((refusal.rule, refusal.text.as_deref()), (Some(rule), named));
    }
    assert_eq!(read_names(columns, Some(true)).unwrap(), ["Rai Asha", "Thapa Bikash", "Li Anna"]);
    assert_eq!(read_names(columns, Some(false)).unwrap().len(), 6);
}

proptest::proptest! {
    #[test]
    fn any_text_gives_names_that_can_be_entered_or_a_refusal(text in "(name|[-a\\t\\n\",;. 1२ Ա]|\\PC){0,60}") {
        for name in read_names(&text, None).unwrap_or_default() {
            assert!(name.trim() == name && (1..=40).contains(&name.chars().count()));
        }
    }
}

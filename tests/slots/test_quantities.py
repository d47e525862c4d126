"""Whole phrases or nothing, in each language. Today is Wednesday 4 March 2026, at 12:00."""

import pytest


def rows(table):
    """A line is `text = value`. A lone text has no value."""
    return [tuple(map(str.strip, line.partition(" = ")[::2])) for line in table.strip().splitlines()]


def cases(**tables):
    return [(*name.split("_"), text, value) for name, table in tables.items() for text, value in rows(table)]


CASES = cases(
    en_date="""
        four days from Monday = 2026-03-13
        Friday after next = 2026-03-13
        two weeks on friday = 2026-03-20
        Friday week = 2026-03-13
        Friday in two weeks = 2026-03-20
        Tuesday of last week = 2026-02-24
        last Monday = 2026-03-02
        last Tuesday
        the last Monday in June = 2026-06-29
        first Saturday of May = 2026-05-02
        the first Monday in March = 2027-03-01
        5 march next year = 2027-03-05
        the 5th of next month = 2026-04-05
        the first of the month = 2026-04-01
        end of April = 2026-04-30
        3 days after the 5th = 2026-03-08
        a year ago today = 2025-03-04
        the day after Christmas = 2026-12-26
        the Friday before Easter = 2026-04-03
        14 June 62 = 1962-06-14
        May the 5th, twenty twenty-seven = 2027-05-05
        on Sun, 3 May = 2026-05-03
        the second to last Friday in May = 2026-05-22
        next month on the 5th = 2026-04-05
        next year on March 5 = 2027-03-05
        two weeks after next Friday = 2026-03-20
        two Sundays from now = 2026-03-15
        2 days earlier than May 5 = 2026-05-03
        10 September two thousand = 2000-09-10
        16 / 10 / 2026 = 2026-10-16
        more than 2 weeks ago
        Friday after next week
        Monday 2 March = 2026-03-02
        not tomorrow, Friday = 2026-03-06
        Friday after 5pm = 2026-03-06
        Friday after work = 2026-03-06
        Friday for 4 = 2026-03-06
        this past Tuesday = 2026-03-03
        this Christmas = 2026-12-25
        this 2 March = 2026-03-02
        this 20 December = 2026-12-20
        on the 1st hopefully = 2026-04-01
        Febuary 3rd = 2027-02-03
        22-04 = 2026-04-22
        May 5 in 2028 = 2028-05-05
        5 May two years ago = 2024-05-05
        next week's Thursday = 2026-03-12
        Saturday fortnight = 2026-03-21
        today minus 3 days = 2026-03-01
        the second Monday after Easter = 2026-04-13
        the eve of 5 May = 2026-05-04
        Black Friday = 2026-11-27
        the date is Good Friday = 2026-04-03
        the next day = 2026-03-05
        now = 2026-03-04
        I can't say right now
        in a day or two
        two sleeps after Friday
        a week or so before Easter
        the day after my exam
        Christmas week
        Chinese New Year
        the Friday after my birthday
        the Monday after
        a few days after Friday
        two business days after Friday
        every other Friday
        a Friday in May
        Monday in two weeks
        the third Tuesday
        the following Friday
        the fifth Friday in April
        tomorrow next year
        in a week and a half
        the 3rd floor
        31/2
    """,
    en_time="""
        in two and a half hours = 14:30
        in a quarter of an hour = 12:15
        three minutes to eight = 19:57
        at 10 past 9 = 09:10
        ten to nine = 20:50
        an hour before noon = 11:00
        seven oh five = 19:05
        tonight at 12 = 00:00
        12:15 at night = 00:15
        1900 hours = 19:00
        11 to 2pm = 11:00
        change it from 7 to 8pm = 20:00
        5 or 6 pm = 17:00
        ten after eight = 20:10
        at eleven five = 11:05
        quarter to 12 in the morning = 11:45
        12 in the morning = 00:00
        nineteen hundred hours = 19:00
        noon twelve = 12:00
        7;30 pm = 19:30
        5pm plus 20 minutes = 17:20
        in an hour = 13:00
        for 3 people
        a couple of ticks past seven
        an hour or two after 5pm
        5 to 7
        15:00 am
        a few minutes past seven
        half an hour after dinner
    """,
    en_number="""
        two and a half thousand = 2500
        15k = 15000
        2 million = 2000000
        a million and a half = 1500000
        one point two five million = 1250000
        two dozen = 24
        minus 5 = -5
        .99 = 0.99
        two point five = 2.5
        1 250 = 1250
        1,00,000 = 100000
        1 1/2 = 1.5
        three quarters = 0.75
        twenty one of them = 21
        4 out of 5 = 4
        $40 = 40
        12 pounds 50 = 12.5
        three $50 vouchers = 50
        my wife and I = 2
        6, 2 are vegan = 6
        two million and one half = 2500000
        one point five billion = 1500000000
        one thousand, two hundred = 1200
        five dozs = 60
        2 milion = 2000000
        2.5e-3 = 0.0025
        one in ten = 0.1
        twice 20
        ten to the power of three
        5 zillion
        a few hundred
        twenty odd
        two fifty
        two to three
        3-5
        5m
        2^5
        10 times 3
        half of 10
        one oh five
        1,3
    """,
    en_money="""
        $40 = 40
        40 = 40
        12 pounds 50 = 12.5
        ten dollars and fifty cents = 10.5
        three $50 vouchers = 50
        10 euros 5 times = 10
        a dollar ten = 1.1
        50p
        $2.5bn = 2500000000
        -$40 = -40
        100 Swiss francs = 100
        30 naira = 30
        30 MUSD = 30000000
        €12,50 = 12.5
        $4.5-million = 4500000
        3 dollars and a quarter = 3.25
        two rupees fifty paise = 2.5
        two rupees fifty annas
        10 to 20 dollars
        in 1993
        nine ninety-nine dollars
        $10-20
        $3 and a bit
        twelve fifty
        40 apples
    """,
    en_duration="""
        two weeks = P14D
        an hour and a half = PT1H30M
        90 min = PT1H30M
        1 year and 2 months = P1Y2M
        three more days = P3D
        half a day = PT12H
        30
        a few days
        2-3 days
        two and a half months
    """,
    en_period="""
        last month = 2026-02-01/2026-02-28
        3 to 7 May = 2026-05-03/2026-05-07
        from the 3rd to the 7th of May = 2026-05-03/2026-05-07
        from the 28th to 2 May 2027 = 2027-04-28/2027-05-02
        May 3-7 = 2026-05-03/2026-05-07
        1 March to 10 March = 2026-03-01/2026-03-10
        from 28 December to 2 January = 2026-12-28/2027-01-02
        between 3 May and 7 June 2027 = 2027-05-03/2027-06-07
        Monday to Friday = 2026-03-09/2026-03-13
        next weekend = 2026-03-14/2026-03-15
        the last 7 days = 2026-02-26/2026-03-04
        since January = 2026-01-01/2026-03-04
        for a week from Friday = 2026-03-06/2026-03-12
        Q1 2025 = 2025-01-01/2025-03-31
        in 2025 = 2025-01-01/2025-12-31
        yesterday = 2026-03-03/2026-03-03
        early May
        the first week of May
        the first week of May on Friday
        in two weeks since 2011
        before March
        until Friday
        Friday to the day of the party
        7 to 3 May
        it may take a while
    """,
    es_date="""
        mañana = 2026-03-05
        mañana por la mañana = 2026-03-05
        el 5 de marzo del año que viene = 2027-03-05
        hace tres días = 2026-03-01
        el último viernes de mayo = 2026-05-29
        el lunes de la semana pasada = 2026-02-23
        este viernes pasado = 2026-02-27
        dos días antes de ayer = 2026-03-01
        5 del 12 de 2026 = 2026-12-05
        el 17 del 11 = 2026-11-17
        la semana pasada - lunes = 2026-02-23
        el tercer miércoles del mes = 2026-03-18
        la víspera de navidad = 2026-12-24
        3 días hábiles después del viernes
        por la mañana
    """,
    es_period="del 3 al 7 de mayo = 2026-05-03/2026-05-07\ndel 13 al 17 = 2026-03-13/2026-03-17",
    de_period="vom 3. bis 7. Mai = 2026-05-03/2026-05-07",
    fr_period="du 3 au 7 mai = 2026-05-03/2026-05-07",
    nl_money="12,75 euro = 12.75",
    es_time="""
        a las siete y media = 19:30
        ocho menos cuarto = 19:45
        un cuarto para las 8 = 19:45
        por la mañana a las 7 = 07:00
        en media hora = 12:30
    """,
    es_number="""
        dos = 2
        treinta y dos = 32
        doce con cincuenta = 12.5
        tres millones y medio = 3500000
        1.500 = 1500
        una mesa para 4 = 4
        al menos 5 = 5
        5 de marzo
        tres veinticincoavos
        treinta y dos quintos
        veinte y pico
    """,
    de_date="""
        übernächsten Freitag = 2026-03-13
        heute in einer Woche = 2026-03-11
        am dritten Mai = 2026-05-03
        3. Mai nächsten Jahres = 2027-05-03
        3.5. = 2026-05-03
        am siebten 4. = 2026-04-07
        Ostermontag = 2026-04-06
        am ersten Advent = 2026-11-29
        Montag vor 2 Wochen
        guten Morgen
    """,
    de_time="""
        halb acht = 19:30
        fünf vor halb acht = 19:25
        morgens um 7 = 07:00
        19 Uhr 30 = 19:30
        in einer Viertelstunde = 12:15
    """,
    de_number="""
        1.500 euro = 1500
        12,75 = 12.75
        zweihunderteinundzwanzig = 221
        zwei millionen dreihunderttausend = 2300000
        1'250 = 1250
        anderthalb = 1.5
        5 bis 10
        ein Tisch
    """,
    fr_date="""
        le 1er mai = 2026-05-01
        il y a trois jours = 2026-03-01
        lundi de la semaine prochaine = 2026-03-09
        le 17 sept = 2026-09-17
        le 4 octobre dix-neuf quatre-vingt-deux = 1982-10-04
        le lendemain de Noël = 2026-12-26
        vendredi en huit
    """,
    fr_time="""
        midi vingt = 12:20
        sept heures trois quarts = 19:45
        19h30 = 19:30
        huit heures moins le quart = 19:45
        à vingt et une heures = 21:00
        dans une heure et demie = 13:30
    """,
    fr_number="""
        quatre-vingt-dix-sept = 97
        soixante et onze = 71
        1 500,50 = 1500.5
        une douzaine = 12
        deux vingtièmes = 0.1
        une vingtaine
    """,
    ja_date="""
        令和9年4月10日 = 2027-04-10
        4月10日 金曜日 = 2026-04-10
        来月の第2土曜日 = 2026-04-11
        2週間後の金曜日 = 2026-03-20
        去年の12月20日 = 2025-12-20
        明日の3日後 = 2026-03-08
        金曜日の前日 = 2026-03-05
        27-4-15 = 2027-04-15
        R9.4.15 = 2027-04-15
        来年の今日
        毎月10日
    """,
    ja_time="""
        正午12時 = 12:00
        7時5分前 = 18:55
        夜12時 = 00:00
        1時間半後 = 13:30
    """,
    ja_number="""
        3万2200 = 32200
        二〇二六 = 2026
        一と二分の一 = 1.5
        さんびゃくにじゅうご = 325
        五分の一万二千五 = 2401
        二万一千 = 21000
        二三
        数百
    """,
    ja_period="""
        5月3日から7日まで = 2026-05-03/2026-05-07
        先月 = 2026-02-01/2026-02-28
    """,
    nl_number="""
        1.500 euro = 1500
        12,75 = 12.75
        1,5 miljoen = 1500000
        5 maart
    """,
    nl_date="""
        5 maart = 2026-03-05
        5-3-2027 graag = 2027-03-05
        5 maart volgend jaar
        volgende vrijdag
    """,
)


@pytest.mark.parametrize(("language", "kind", "text", "value"), CASES)
def test_a_phrase_gives_its_whole_value_or_none(answer, language, kind, text, value):
    assert str(answer(text, language, type=kind, decimals=kind == "number")) == (value or "None")


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("date", "14/6/62", "1962-06-14"),
        ("date", "14/6/30", "1930-06-14"),
        ("date", "December 20", "2025-12-20"),
        ("date", "Friday", "2026-02-27"),
        ("period", "December", "2025-12-01/2025-12-31"),
        ("period", "this month", "2026-03-01/2026-03-04"),
    ],
)
def test_limits_choose_the_past(answer, kind, text, value):
    assert answer(text, type=kind, max="0") == value


def test_limits_choose_the_coming_century(answer):
    assert answer("14/6/62", type="date", min="0") == "2062-06-14"


@pytest.mark.parametrize(
    ("language", "settings", "text", "reason"),
    [
        ("en", {"type": "date"}, "Friday 5 March", "5 March is a Thursday."),
        ("en", {"type": "date"}, "tomorrow, Friday", "5 March is a Thursday."),
        ("en", {"type": "period"}, "Monday 5 March 2027", "5 March 2027 is a Friday."),
        ("ja", {"type": "date"}, "4月10日(木)", "4月10日は金曜日です。"),
        ("es", {"type": "date"}, "el lunes 5 de marzo", "El 5 de marzo es jueves."),
        ("en-US", {"type": "date", "min": "0"}, "yesterday", "Sorry, that can't be before March 4."),
        ("de", {"type": "date", "max": "2025-12-31"}, "morgen", "Das geht leider nicht nach 31. Dezember 2025."),
        ("en", {"type": "period", "max": "0"}, "next week", "Sorry, that can't be after 4 March."),
        ("en", {"type": "money", "currency": "EUR"}, "$40", "Sorry, that has to be in EUR."),
        ("en", {"type": "money", "currency": "USD"}, "40 Canadian dollars", "Sorry, that has to be in USD."),
        ("fr", {"type": "money", "max": "99.5"}, "100 €", "Désolé, le maximum est 99,5."),
    ],
)
def test_a_refusal_says_why(mentions, language, settings, text, reason):
    assert [(one.kind, one.reason) for one in mentions(text, language, **settings)] == [("refused", reason)]


@pytest.mark.parametrize("text", ["$40", "40 dollars", "CAD $40", "40"])
def test_a_sign_that_currencies_share_fits_each(answer, text):
    assert answer(text, type="money", currency="CAD") == 40


def test_cents_alone_need_a_slot_that_knows_its_currency(answer):
    assert answer("50p", type="money", currency="GBP") == 0.5


def test_a_region_adds_its_own_holidays(answer):
    assert answer("Labor Day", "en-US", type="date") == "2026-09-07"
    assert answer("Labor Day", "en-GB", type="date") is None


def test_a_count_and_a_sum_go_to_their_own_slots(listener):
    bot = listener({"quantity": {"type": "number"}, "price": {"type": "money"}})
    assert bot.slots("three $50 vouchers", wanted=["quantity", "price"]) == {"quantity": 3, "price": 50}
    counter = listener({"quantity": {"type": "number"}})
    assert counter.slots("three $50 vouchers", asked="quantity") == {"quantity": 3}


def test_a_length_of_time_is_counted_in_the_slots_unit(listener):
    bot = listener({"days": {"type": "number"}, "start": {"type": "date"}})
    assert bot.slots("two weeks", asked="days") == {"days": 14}
    assert bot.slots("two months", asked="days") == {}
    assert bot.slots("for 3 days from Friday") == {"days": 3, "start": "2026-03-06"}


def test_the_authors_own_unit_wins(listener):
    assert listener({"depth": {"type": "number", "after": ("m",)}}).slots("it is 5 m deep") == {"depth": 5}


def test_two_date_slots_take_the_ends_of_a_range(listener):
    bot = listener({"arrive": {"type": "date"}, "leave": {"type": "date"}})
    assert bot.slots("3 to 7 May", asked="arrive") == {"arrive": "2026-05-03", "leave": "2026-05-07"}


@pytest.mark.parametrize(
    ("text", "slots"),
    [
        ("change it to the 5th", {"day": "2026-03-05"}),
        ("the 5th", {}),
        ("go for the 2nd", {}),
        ("leaving at evening 6", {"time": "18:00"}),
        ("morning 11 on the 8th", {"time": "11:00", "day": "2026-03-08"}),
        ("Friday evening 6 people", {"day": "2026-03-06", "people": 6}),
        ("today is my birthday", {}),
        ("a one way ticket", {}),
        ("a week later on 13 March", {"day": "2026-03-13"}),
        ("today is fine", {"day": "2026-03-02"}),
        ("for my wife and son", {"people": 2}),
        ("my wife and son love it", {}),
        ("3 people, my wife and son are coming", {"people": 3}),
        ("it will just be me and my friend", {"people": 2}),
    ],
)
def test_values_that_nobody_asked_for(restaurant, text, slots):
    assert restaurant.slots(text, wanted=["people", "day", "time"]) == slots


def test_the_next_day_counts_from_the_date_before_it(listener):
    bot = listener({"arrive": {"type": "date"}, "leave": {"type": "date", "before": ("leave",)}})
    asking = {"slots": {"arrive": "2026-05-03"}, "asked": "leave", "wanted": ["arrive", "leave"]}
    assert bot.slots("the next day", **asking)["leave"] == "2026-05-04"
    assert bot.slots("two weeks later", **asking)["leave"] == "2026-05-17"
    assert bot.slots("in two weeks", **asking)["leave"] == "2026-03-16"
    assert bot.slots("3 May, and I leave a week later", asked="arrive") == {
        "arrive": "2026-05-03",
        "leave": "2026-05-10",
    }
    assert bot.slots("it broke the next day") == {}


@pytest.mark.parametrize(
    ("text", "year"), [("a song from 2012", 2012), ("from '15", 2015), ("five years ago", 2021), ("last year", 2025)]
)
def test_a_slot_of_calendar_years(listener, text, year):
    assert listener({"year": {"type": "number", "min": "1950"}}).slots(text) == {"year": year}

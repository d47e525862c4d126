"""What the bot says and recognises by itself in Japanese."""

from dialog_runtime.languages.japanese.questions import HARMLESS_QUESTION, PERSONAL
from dialog_runtime.languages.language import Answer, Language, Phrases, whole_message
from dialog_runtime.text.patterns import Pattern
from dialog_runtime.text.words import HAN, HIRAGANA, KATAKANA

_COURTESY = (
    "こんにちは|こんばんは|おはようございます|いらっしゃいませ|さようなら|どういたしまして|とんでもないです|とんでもございません"
    "|(?:ありがとう|有難う|有り難う)(?:ございます|ございました|御座います|御座いました)?|かしこまりました|畏まりました"
    "|承知(?:いた|致)?しました|失礼(?:いた|致)?します|(?:よろしく|宜しく)お願い(?:いた|致)?します|恐れ入ります"
    "|お気をつけて|(?:いって|行って)らっしゃいませ|(?:お楽しみ|お過ごし|お問い?合わ?せ|ご利用|ご連絡|ご相談|お申し付け)(?:くだ|下)さい(?:ませ)?"
    "|お待ち(?:いた|致)?しております|(?:お問い?合わ?せ|ご利用|ご連絡|ご相談|お電話)(?:を|の|も)?(?:いただき|頂き)?(?:まして)?"
    "|こちらこそ|本日は|この度は|いつでも|いつも|また(?:の)?|誠に|どうぞ|どうも|ぜひ|是非|それでは|では|お気軽に|何かございましたら"
    "|(?:良い|よい|素敵な|楽しい)?(?:ご旅行|旅|一日)を"
)
_POLITENESS = "あ|すみません|やっぱり|やはり|では|じゃあ|ありがとう(?:ございます)?|です|ください|下さい"
_YES = (
    "はい|ええ|うん|そう|了解|オッケー|ok|yes|間違い(?:ありません|ない)|問題(?:ありません|ない)|それで(?:いい|大丈夫|結構)?"
    "|(?:予約を?|よろしく)?(?:お願い|おねがい)(?:します|いたします|致します|できますか)?|予約して|必要です|いります"
)
_NO = "いいえ|いや|いえ|ううん|no|違います|ちがいます|違う|だめ|しません|いりません|いらない|不要|結構です"
_ANSWER_END = rf"(?:(?<=はい)|(?<=いいえ)|(?:です)?(?![a-z{HIRAGANA}]))"
_ALSO = "あと|それと|それから|また|ついでに|それに"

LANGUAGE = Language(
    code="ja",
    phrases=Phrases(
        fallback="すみません、よく分かりませんでした。別の言い方でお願いできますか？",
        not_wired="すみません、その件にはまだ対応しておりません。",
        error="申し訳ありません、問題が発生しました。もう一度お試しください。",
        unknown="申し訳ありません、問題が発生し、完了したかどうか確認できません。もう一度お試しいただいても、二重には処理されません。",
        missing="すみません、その情報はございません。",
        ask="{slot}を教えてください。",
        empty="すみません、条件に合うものが見つかりませんでした。",
        no_more="見つかったものは以上です。",
        too_many="ほかにもございますが、すべてはご案内できません。条件を絞っていただけますか？",
        no_search="何をお探しですか？",
        be_definite="恐れ入りますが、こちらは具体的にお答えください。",
        noted="かしこまりました。",
        changed="{slot}を{value}に変更しました。",
        yes_or_no="「はい」か「いいえ」でお答えください。",
        declined="かしこまりました。取りやめます。",
        cancelled="かしこまりました。中止します。",
        left_alone="かしこまりました。そのままにいたします。",
        nothing_to_cancel="ただいま進行中のお手続きはございません。",
        started_over="かしこまりました。最初からやり直します。",
        not_an_answer="すみません、よく分かりませんでした。",
        gave_up="すみません、うまく理解できないため、いったん中断します。",
        found="{row}が見つかりました。",
        done="完了しました。",
        resuming="では、もう一つのご用件に戻ります。",
        dropped="先ほどのご用件は進めておりません。",
        withdrawn="かしこまりました。{value}は取りやめます。",
        rest_dropped="かしこまりました。すでに完了したお手続きはそのままです。",
        unknown_stands="かしこまりました。やり直しはいたしません。先ほどのお手続きが完了したかどうかは確認できておりません。",
        too_many_requests="一度に承れる数を超えました。残りはあらためてお申し付けください。",
        missed_request="すみません、一部のご用件には対応できません。",
        did_you_mean="{options}のどちらでしょうか？",
        which="{options}のどちらになさいますか？",
        either="{first}と{last}",
        for_line="{item}について伺います。",
        whole_count="申し訳ありません、個数は整数でお願いします。",
        invalid="申し訳ありません、その内容では承れません。",
        too_many_tries="申し訳ありません、回数の上限に達したため、このお手続きは続けられません。",
        no_way_back="これより前のご質問はございません。",
        stands="申し訳ありません、こちらでは変更や取り消しができないため、先ほどの内容のままとなります。",
        nothing_finished="申し訳ありません、この会話には変更や取り消しのできるお手続きがございません。",
        what_to_change="どの内容を変更なさいますか？",
        skip="スキップ",
        yes="はい",
        no="いいえ",
    ),
    courtesy=rf"(?:{_COURTESY})++\W*",
    question=r"(?s).*(?:(?:ます|です|でしょう|ません)か[。？?]?|(?:教えて|お聞かせ|お知らせ|お教え)(?:くだ|下)さい(?:ませ)?。?)",
    claim=r"(?:ます|です|ません|ました)(?:が|ので|けど|し、|、)|ました(?!ら)|完了|済み|予約番号|はいかが|はどう|は如何|など(?:いかが|どう)|ため|ので",
    harmless_question=HARMLESS_QUESTION,
    personal=PERSONAL,
    asks_for_details=r"\A(?!.*(?:他|ほか|以上))(?:.*(?:何[名人時日泊]|どちら|どの|どこ|いつ|ご希望|ご予算|条件|教えて))",
    named_value=r"(?P<day>[月火水木金土日]曜日?)|(?P<number>[二三四五六七八九十]+(?=[名人泊件軒]))",
    yes=Answer.of(_YES, _POLITENESS, ending=_ANSWER_END),
    no=Answer.of(_NO, _POLITENESS, ending=_ANSWER_END),
    condition=Pattern("でも|けど|ただ|しかし|待って|なら|やっぱり|先に|前に"),
    answer_and_more=Pattern(rf"\W*+(?:{_YES}|{_NO})(?P<joint>、(?!{_ALSO}))"),
    back=whole_message("(?:一つ|ひとつ)?(?:前(?:の質問)?に)?戻(?:る|って|して|りたい|ります)", _POLITENESS),
    skip=whole_message("スキップ(?:して|します|で)?|飛ばして|パス", _POLITENESS),
    cancel=whole_message(
        "(?:いいえ、?)?(?:予約は)?(?:キャンセル(?:で|して|します)?(?:お願いします)?|やめ(?:ます|る|て|ておきます)|中止|もういい)",
        _POLITENESS,
    ),
    start_over=whole_message("(?:最初|はじめ|初め)から|やり直し(?:て|たい|ます)?", _POLITENESS),
    repeat=whole_message("もう一(?:度|回)(?:言って|お願いします)?|え|何て", _POLITENESS),
    forbidding=Pattern(
        rf"(?:いいえ|いや|やっぱり)?、?[^、。]{{0,20}}?([{HAN}]{{2}}|[{KATAKANA}]{{2,}})[はを]?"
        r"(?:しないで(?:ください|下さい)?|しなくて(?:いい|よい|大丈夫)|しません|したくない|いりません|いらない|不要)(?:です)?\W*\Z"
    ),
    another=Pattern("(?:他|ほか|別|次)の(?:もの|ところ|所|候補|[はをが])|(?:他|ほか)に[はも]?(?:あり|ある|ない|？)"),
    objection=Pattern("違|ちが|変更|変え|いいえ|別の"),
    inquiry=Pattern("どこ|いくら|どんな|どうやって|何[時番でが]|教えて|知りたい"),
    indifference=whole_message("特に(?:ない|なし|ありません)|(?:何も)?(?:なし|ない|ありません)", _POLITENESS),
    joint=Pattern(rf"(?P<joint>(?:(?<=[。！？])|\n|、(?={_ALSO}))\s*(?:(?:{_ALSO})、?)?)"),
    conjunction=Pattern("と|や|および"),
    also=Pattern(_ALSO),
    list_gap=Pattern(r"[\s、,]*(?:と|や|および)?[\s、]*"),
    self_correction=Pattern("いや|じゃなく|ではなく|やっぱり|やはり|間違え"),
    both=Pattern("両方|どちらも|どっちも|全部"),
    instead=Pattern("代わりに|かわりに|やっぱり"),
    correction=Pattern("やっぱり|やはり|に変更|に変え|にして"),
    amending=Pattern("変更|変え|ずらし"),
    undoing=Pattern("キャンセル|取り消|取消"),
    repetition=Pattern("もう[一1１]|別の|他の|また"),
    one_more=Pattern("もう[一1１]|も(?:お願い|ください)"),
    addition=Pattern(f"追加|もう[一1１]|もお願い|もください|{_ALSO}"),
    replacement=Pattern("やっぱり|やはり|に変更|に変え|だけ|のみ"),
    swap=Pattern("を$"),
    removal_after=Pattern("[はを](?:外し|はずし|抜い|消し|取り消|キャンセル)"),
    line_break=Pattern("[と、。]"),
    count_after=Pattern(r"\s*[をは]?\s*"),
    light_words=frozenset({"願", "変更", "変", "様", "希望", "大丈夫"}),
    particle=Pattern(f"[{HIRAGANA}]+"),
    date_format="{month}月{day}日（{weekday}）",
    date_format_with_year="{year}年{month}月{day}日（{weekday}）",
    weekdays=tuple("月火水木金土日"),
    sentence_gap="",
    comma="、",
)

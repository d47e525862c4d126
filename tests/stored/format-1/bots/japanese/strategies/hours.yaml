category: hours
examples: [何時まで開いていますか, 営業時間を教えてください, お店は何時からですか]
template: 8時から18時までです。

category: hire
examples: [自転車を借りたいです, 電動の自転車はありますか, レンタルをお願いします, 明日2名で自転車を予約したい]
need: [kind, people, day]
confirm: "{{ day | date }}に{{ kind }}を{{ people }}台でよろしいですか？"
template: 承りました。

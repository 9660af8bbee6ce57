# The column headings of a roster, by meaning. Case, spaces and punctuation are ignored.
name: [name, names, full name, student name, student's name, student full name, pupil name, learner name, display name,
  姓名, 学生姓名, 学员姓名, 全名, 學生姓名]
given: [first name, given name, given names, forename, first, student first name, 名, 名字]
family: [last name, family name, surname, last, student last name, 姓, 姓氏]
chinese_name: [chinese name, 中文名, 中文姓名, 中文名字]
english_name: [english name, 英文名, 英文姓名, 英文名字]
student: [student, students, pupil, learner, 学生, 学员, 學生]
number: [student number, student no, student id, id number, roll number, roll no, sis user id, 学号, 学生学号, 学生编号, 學號]
id: [id, 学籍号]
email: [email, email address, 邮箱, 电子邮箱, 电子邮件, 電郵]
# A row that starts with one of these is a summary, and not a student.
total: [total, totals, grand total, points possible, 合计, 总计, 共计, 总人数, 备注, 合計, 總計]

# A model-written FAQ with no examples, by the NLU++ label of the questions that each entry answers.
lost_stolen:
  question: What should I do if my card is lost or stolen?
  answer: Freeze it in the app straight away, then call us. We will cancel it and post a new one.
pin:
  question: How do I see or change my PIN?
  answer: The app shows it under Cards. If you have forgotten it, ask for a reminder, or set a new one at a cash machine.
overdraft:
  question: How does my overdraft work?
  answer: You can go overdrawn up to your agreed limit, which you can raise or lower in the app. Interest is charged daily.
standing_order:
  question: How do I manage a standing order?
  answer: Under Payments you can set one up, change its amount or date, or cancel it up to the day before it is due.
direct_debit:
  question: How do I manage my direct debits?
  answer: The company that you pay sets one up. You can see them all, and cancel any of them, under Payments.
contactless:
  question: Can I pay by contactless?
  answer: All our cards are contactless, up to £100 a time. If tapping does not work, use chip and PIN once.
appointment:
  question: Can I make an appointment at a branch?
  answer: Yes. Book, move or cancel a meeting with an adviser online or by phone.
loan:
  question: Do you offer personal loans?
  answer: You can borrow £1,000 to £25,000 over one to seven years. Apply online to see your rate and repayments.
mortgage:
  question: Where can I get help with a mortgage?
  answer: Our mortgage team can explain rates and fees, take your application, or help with your monthly payments.
refund:
  question: How do I get a refund?
  answer: Ask the seller first. Money usually comes back within five working days. If it does not, we can dispute the payment.
cheque:
  question: How do I pay in a cheque?
  answer: Photograph it in the app or bring it to a branch. It clears by the end of the next working day.
balance:
  question: How can I check my balance?
  answer: The app's home screen shows how much money is in each of your accounts.

# Model-written turns for each of the four strategies that get discovered categories.
# build.py gives each category to the strategy whose turns land in it most.
search:
  - I'm after somewhere to eat tonight.
  - Could you suggest a cheap Chinese restaurant in the south?
  - Let's try Indian food instead, then.
  - We need a place to stay while we visit.
  - Find me a guesthouse in the north with parking and wifi.
  - Something moderately priced with 4 stars would suit us.
  - What is there to see in the centre?
  - I'd love to visit a museum on the west side.
  - Which one would you recommend?
  - The part of town makes no difference to me.
  - I have to catch a train on Tuesday.
  - I'm travelling from Ely to Cambridge.
  - It should arrive by 14:00.
  - I can't leave until after 09:30 on Sunday.
  - Could you also sort out a taxi?
  - The taxi should collect me from the hotel at 18:00.
  - I'm trying to find a hotel called the Lensfield.
  - Can you tell me about the Fitzwilliam?
book:
  - Please reserve a table for 3 at 19:00 on Friday.
  - Could you book that for me?
  - Yes, let's book it for 2 people and 3 nights from Monday.
  - Get me 4 tickets for that train, please.
  - Go ahead and book it, and send me the reference number.
  - There will be 6 of us.
  - Could we try 2 nights instead?
  - Would 20:00 work instead?
  - I'd like to make a reservation there.
details:
  - What's their phone number?
  - Could I get the address and postcode?
  - How much is it to get in?
  - What does a ticket cost, and how long does the trip take?
  - Which train ID is that, and when does it arrive?
  - Do they have free parking?
  - What area is it in, and what type of place is it?
  - What sort of food do they serve, and in what price range?
  - No need to book, just give me the travel time.
  - How many stars does it have?
  - What kind of car is it, and what's the contact number?
  - And what is the postcode?
  - I just need their post code.
  - What's the entrance fee?
  - Which train is that?
  - When does that train leave?
  - What time would I arrive?
  - Can you tell me the price of the ticket?
  - Where is it located?
farewell:
  - That's everything I needed, thanks.
  - No, nothing else today.
  - Thanks for all your help, goodbye.
  - Great, I think we're all set.
  - You too, bye now.
  - No, there's no need to book it yet.

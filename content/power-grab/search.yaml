# Questions that each place answers, in players' own words. Only the site's search uses them.

chapter.calling-all-heroes:
  - What is this game about?
  - Do I make a character first?
  - Are there stats or hit points?
what-you-need:
  - How many people can play?
  - What kind of dice does it use?
  - Can we play without a GM?
  - What should I bring?
the-game-in-four-panels:
  - Give me an overview
  - What order do things happen in?
  - How does a session go?
whose-rules-are-these:
  - What does the dagger mean?
  - What is the little cross after a sentence?
  - Is this official?

write-your-powers:
  - What do I put on the blank cards?
  - Can I invent my own superpower?
  - Do I show the others what I wrote?
  - Will I get the powers that I made up?
  - How much detail does a card need?
agree-on-the-tone:
  - Can I put in a joke power?
  - Is it serious or comedy?
  - What if I hate somebody's idea?
turn-them-up:
  - How big is the deck?
  - How do we set up the table?
  - How many cards go in the middle?
  - Do I get a hand of cards?
  - What do we do with the spare cards?

frame-the-scene:
  - How does the GM start a scene?
  - What do I tell the players?
  - How do I come up with an adventure?
  - Does the GM need to prepare?
set-out-the-obstacles:
  - How many enemies should there be?
  - Do scenes get harder?
  - How do I make a boss or a big monster?
  - How many problems for four players?
make-your-entrance:
  - What do I do on my first turn?
  - How does my hero join in?
  - Can I start without taking a card?
  - Do we refill the middle?
play-it-out:
  - How does combat work?
  - What can I do on my go?
  - How does a round work?
watch-the-clock:
  - How long does a game last?
  - How many scenes are there?
  - How do I speed things up?
  - What if it is too easy?

take-action:
  - How do I attack?
  - What number do I need?
  - Who says what happens?
  - What if none of my powers fits?
  - How do I make a check?
ands-and-buts:
  - What is the catch on a partial success?
  - Who chooses the complication?
  - Do I get both effects?
  - What happens on a critical or a fumble?
pluses-and-minuses:
  - What does +1 do?
  - What does the −1 on an obstacle mean?
  - Can a modifier turn a miss into a hit?

the-rules-of-the-grab:
  - How do I get a new power?
  - What is the maximum number of powers?
  - Can I use the same power again?
  - Does taking a card use up my turn?
  - Can I take one and not use it?
  - Do I have to pick broad or focused now?
who-is-that-masked-stranger:
  - When do I make up my character?
  - What about my backstory?
  - Do I have a secret identity?
  - When do I describe my costume?
broad-powers:
  - Do I add the dice together?
  - How many dice do I get?
  - Can I combine two powers?
  - How do I get advantage?
focused-powers:
  - Is it an automatic success?
  - How narrow does it have to be?
  - Do I still roll if it cannot miss?
  - Can I add a broad die to it?

the-villain-steps-forward:
  - When is the final battle?
  - How do I make the big bad?
  - What happens to the powers nobody took?
  - What if one of us has only three powers?
not-so-fast-heroes:
  - What do the villain's powers do?
  - Do the players know what is blocked?
  - Is the villain immune to things?
beating-a-block:
  - My attack was stopped, what now?
  - How do I sacrifice a power?
  - What if I have no focused power?
  - Can I burn a broad power?
the-fall-of-the-iron-baroness:
  - Show me an example of the last fight
  - What does a block look like in play?

what-is-a-broad-power-worth:
  - How likely am I to succeed?
  - Is a second die worth it?
  - What are the chances with no power?
broad-or-focused:
  - Which type should I pick?
  - What is the downside of focused?
  - Which is stronger?
what-does-a-modifier-do:
  - How much does a −1 hurt?
  - Who should tackle the hardest thing?
how-long-is-a-scene:
  - How many rolls will it take?
  - What do the scene odds assume?

reading-a-power-card:
  - What do the colours mean?
  - What is the line at the bottom of my card?
  - Can I mix printed and home-made cards?
  - Can we play without a printer?
reading-a-scene-card:
  - Which scene card should I use next?
  - What does street level mean?
table.hero-details:
  - I can't think of anything about my hero
  - Prompts for a background
table.villain-schemes:
  - What does the villain want?
  - I need an evil plot
chapter.about-this-edition:
  - Who designed the game?
  - Where is the original?
our-rulings:
  - Which rules are house rules?
  - What was changed from the original?

ruling.taking-turns:
  - Who goes first?
  - Is there initiative?
  - Do the bad guys get a turn?
  - Does the GM roll dice?
  - Can I act twice in a row?
ruling.clearing-obstacles:
  - How do I defeat an enemy?
  - Does Yes, but still get rid of it?
  - How many hits does a big threat take?
ruling.getting-back-up:
  - Can my hero die?
  - Do I take damage?
  - Can I try again after a miss?
  - Do I lose the card if I fail?
ruling.ending-a-scene:
  - When do we move on to the next scene?
  - Can a drawback keep the scene going?
ruling.nobody-misses-out:
  - The scene finished before I had a go
  - What if I didn't get to take a power?
ruling.scene-length-odds:
  - This scene is going on for ever
  - Can the GM cut a scene short?
ruling.nothing-to-remove:
  - What if I get a bonus on the last obstacle?
  - Can a bonus take out the thing I missed?
ruling.applying-modifiers:
  - What if I get a 7 or a 0?
  - Do a plus and a minus cancel out?
  - Does the +1 go on every die?
ruling.lasting-modifiers:
  - Does my +1 carry over to the next scene?
  - When does a minus wear off?
ruling.whose-powers:
  - Can I assist another player?
  - Who says whether my power applies?
  - Can I lend somebody a die?
ruling.winning-the-showdown:
  - How do we beat the villain?
  - How much health does the boss have?
  - How does the game end?
  - Can I take a card in the last fight?
  - Must we deal with the henchmen first?
ruling.blocked-actions:
  - Do I lose my turn to a block?
  - Does a block protect the minions too?
  - Does a block stop a focused power?
ruling.spending-a-power:
  - Can I cancel a block for somebody else?
  - Does the spent power have to be relevant?
  - Does the block come back?

addition.ready-made-powers:
  - Can we skip writing cards?
  - Must I use what is printed on the card?
addition.ready-made-scenes:
  - What does ×3 mean?
  - Do I use all the obstacles on the card?
addition.twists:
  - When do I use Suddenly?
  - I can't think of a bonus
addition.suggested-blocks:
  - How do I choose what the villain blocks?
  - What if two cards block the same thing?
addition.tokens-and-sheets:
  - How do we keep track of obstacles?
  - Should I write on the cards?
addition.running-late:
  - We are nearly out of time
  - Can the heroes lose?

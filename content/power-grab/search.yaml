# Questions that each place answers, in players' own words. Only the site's search uses them.

chapter.calling-all-heroes:
  - What is this game about?
  - Do I make a character first?
  - Are there stats or hit points?
  - What sort of game is this?
  - What is the premise?
  - Are there classes or levels?
  - What are we trying to do?
what-you-need:
  - How many people can play?
  - What kind of dice does it use?
  - Can we play without a GM?
  - What should I bring?
  - What is the minimum or maximum number of players?
  - Can we play with two, or with six?
  - Which dice do we need?
  - How many dice should we have?
  - What materials do we need?
  - Can I play solo?
the-game-in-four-panels:
  - Give me an overview
  - What order do things happen in?
  - How does a session go?
  - How do you play?
  - What are the basic rules?
  - What are the phases of the game?
whose-rules-are-these:
  - What does the dagger mean?
  - What is the little cross after a sentence?
  - Is this official?
  - What do the symbols in the text mean?
  - What is the double dagger?

write-your-powers:
  - What do I put on the blank cards?
  - Can I invent my own superpower?
  - Do I show the others what I wrote?
  - Will I get the powers that I made up?
  - How much detail does a card need?
  - How many powers does each player write?
  - Can I keep my cards secret?
  - What makes a good power to write?
  - Can I grab a card that I wrote myself?
  - Can two people write the same power?
  - What do we do first?
agree-on-the-tone:
  - Can I put in a joke power?
  - Is it serious or comedy?
  - What if I hate somebody's idea?
  - Are silly or rude powers allowed?
  - Can we veto a power?
  - How dark can the game get?
turn-them-up:
  - How big is the deck?
  - How do we set up the table?
  - How many cards go in the middle?
  - Do I get a hand of cards?
  - What do we do with the spare cards?
  - How many cards are face up at a time?
  - How many powers are on offer?
  - Who shuffles and deals?
  - How many cards are in the deck for four players?
  - Can we look through the deck?

frame-the-scene:
  - How does the GM start a scene?
  - What do I tell the players?
  - How do I come up with an adventure?
  - Does the GM need to prepare?
  - What goes into a scene?
  - What are the stakes?
  - I'm the GM, how do I run a scene?
  - How big should the first threat be?
set-out-the-obstacles:
  - How many enemies should there be?
  - Do scenes get harder?
  - How do I make a boss or a big monster?
  - How many problems for four players?
  - How many obstacles does a scene start with?
  - How many obstacles in the first, second or third scene?
  - What can be an obstacle?
  - Can one enemy be several obstacles?
  - How do I scale a scene for more players?
make-your-entrance:
  - What do I do on my first turn?
  - How does my hero join in?
  - Can I start without taking a card?
  - Do we refill the middle?
  - Must I grab a power in the first scene?
  - Is a card replaced after someone takes it?
  - When does the GM turn up a new card?
  - How do I enter the story?
play-it-out:
  - How does combat work?
  - What can I do on my go?
  - How does a round work?
  - How many actions do I get on my turn?
  - What are the steps of a scene?
watch-the-clock:
  - How long does a game last?
  - How many scenes are there?
  - How do I speed things up?
  - What if it is too easy?
  - How many hours does it take?
  - How many scenes before the showdown?
  - How do I pace a convention game?
  - How do I make it harder or easier?

take-action:
  - How do I attack?
  - What number do I need?
  - Who says what happens?
  - What if none of my powers fits?
  - How do I make a check?
  - When do I have to roll?
  - What do I roll for an action?
  - What do I need to roll to succeed?
  - Can I act without a power?
  - Who narrates a success or a failure?
  - Is high or low good?
  - What are the possible results?
ands-and-buts:
  - What is the catch on a partial success?
  - Who chooses the complication?
  - Do I get both effects?
  - What happens on a critical or a fumble?
  - What do and and but mean?
  - What is the difference between a drawback and a penalty?
  - What is the difference between a bonus and a benefit?
  - Who picks the bonus or the drawback?
  - What does Yes, but cost me?
  - What do I get from No, but?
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
  - How many powers can I have?
  - How many cards can I grab in one scene?
  - Can I take two powers at once?
  - Do I keep my powers between scenes?
  - Can I save a card for later?
  - Who decides if it is broad or focused?
  - Can I swap, drop or trade a power?
  - Can I switch from broad to focused later?
  - How often can I use a power?
  - Do I have to grab in every scene?
  - Can I steal another hero's card?
who-is-that-masked-stranger:
  - When do I make up my character?
  - What about my backstory?
  - Do I have a secret identity?
  - When do I describe my costume?
  - When do I name my hero?
  - When do I tell my origin story?
  - What do I reveal when I grab?
  - What does my hero look like?
broad-powers:
  - Do I add the dice together?
  - How many dice do I get?
  - Can I combine two powers?
  - How do I get advantage?
  - Can I use several broad powers on one roll?
  - Which die do I keep, highest or lowest?
  - What does a broad power add to my roll?
  - Is there a limit on extra dice?
focused-powers:
  - Is it an automatic success?
  - How narrow does it have to be?
  - Do I still roll if it cannot miss?
  - Can I add a broad die to it?
  - Can I combine a focused power with a broad one?
  - Can I use two focused powers together?
  - Can a focused power fail?
  - What do I roll for a focused power?
  - Can I use it for something else?

the-villain-steps-forward:
  - When is the final battle?
  - How do I make the big bad?
  - What happens to the powers nobody took?
  - What if one of us has only three powers?
  - When does the showdown start?
  - How many powers does the villain get?
  - What happens to the leftover cards?
  - Who plays the supervillain?
  - Does everyone need four powers first?
not-so-fast-heroes:
  - What do the villain's powers do?
  - Do the players know what is blocked?
  - Is the villain immune to things?
  - How do the villain's blocks work?
  - When does the GM reveal a block?
  - How many blocks are there?
  - Does the villain attack?
beating-a-block:
  - My attack was stopped, what now?
  - How do I sacrifice a power?
  - What if I have no focused power?
  - Can I burn a broad power?
  - I'm blocked, what can I do?
  - How do I get past a block?
  - How do I break or remove a block?
  - Do I get a spent power back?
the-fall-of-the-iron-baroness:
  - Show me an example of the last fight
  - What does a block look like in play?

what-is-a-broad-power-worth:
  - How likely am I to succeed?
  - Is a second die worth it?
  - What are the chances with no power?
  - What are my odds with one, two or three dice?
broad-or-focused:
  - Which type should I pick?
  - What is the downside of focused?
  - Which is stronger?
  - What is the difference between broad and focused?
  - Why would I take a focused power?
  - Is broad or focused better?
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
  - What are the families of powers?
  - What do the icons on a card mean?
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
  - What is the turn order?
  - Whose turn is it?
  - Do we go clockwise?
  - Does everyone act once in a round?
  - Do obstacles fight back?
ruling.clearing-obstacles:
  - How do I defeat an enemy?
  - Does Yes, but still get rid of it?
  - How many hits does a big threat take?
  - How do I remove an obstacle?
  - How many successes does an obstacle take?
  - Can one roll clear two obstacles?
  - What does a success do?
ruling.getting-back-up:
  - Can my hero die?
  - Do I take damage?
  - Can I try again after a miss?
  - Do I lose the card if I fail?
  - What happens when I fail?
  - Can a hero be hurt or knocked out?
  - Can someone else try the same obstacle?
  - How do I heal?
ruling.ending-a-scene:
  - When do we move on to the next scene?
  - Can a drawback keep the scene going?
  - When is a scene over?
  - How do we win a scene?
  - What happens when the last obstacle goes?
ruling.nobody-misses-out:
  - The scene finished before I had a go
  - What if I didn't get to take a power?
  - The obstacles are gone and I have not grabbed yet
  - Does everyone get a turn in each scene?
ruling.scene-length-odds:
  - This scene is going on for ever
  - Can the GM cut a scene short?
  - We keep failing and the obstacles pile up
  - The scene is taking too long
ruling.nothing-to-remove:
  - What if I get a bonus on the last obstacle?
  - Can a bonus take out the thing I missed?
  - A bonus, but there are no other obstacles left
ruling.applying-modifiers:
  - What if I get a 7 or a 0?
  - Do a plus and a minus cancel out?
  - Does the +1 go on every die?
  - Do modifiers stack?
  - Can a result go above 6 or below 1?
  - Do modifiers apply to a focused roll?
  - Do I add the modifier before or after keeping the highest?
  - Can I have +2 or −2?
ruling.lasting-modifiers:
  - Does my +1 carry over to the next scene?
  - When does a minus wear off?
  - How long does a penalty or a benefit last?
  - Does the −1 on an obstacle stay after a roll?
  - Can I save my +1 for later?
ruling.whose-powers:
  - Can I assist another player?
  - Who says whether my power applies?
  - Can I lend somebody a die?
  - Can we team up on one roll?
  - Can I use another hero's power?
  - Can I give a friend a bonus?
  - The GM and I disagree about whether my power fits
ruling.winning-the-showdown:
  - How do we beat the villain?
  - How much health does the boss have?
  - How does the game end?
  - Can I take a card in the last fight?
  - Must we deal with the henchmen first?
  - How do we win?
  - How many obstacles are in the showdown?
  - How many successes does it take to defeat the villain?
  - How tough is the supervillain?
  - Can we still grab powers in the showdown?
ruling.blocked-actions:
  - Do I lose my turn to a block?
  - Does a block protect the minions too?
  - Does a block stop a focused power?
  - Do I roll if I am blocked?
  - Does a block affect everyone?
  - How long does a block last?
  - Can I do something else after being blocked?
ruling.spending-a-power:
  - Can I cancel a block for somebody else?
  - Does the spent power have to be relevant?
  - Does the block come back?
  - Does spending a power take my action?
  - Can I spend a power out of turn?
  - Do I roll when I spend a power?
  - Who can spend a power?
  - Is a cancelled block gone for everyone?

addition.ready-made-powers:
  - Can we skip writing cards?
  - Must I use what is printed on the card?
  - Can we use the printed powers?
  - I can't think of any powers
addition.ready-made-scenes:
  - What does ×3 mean?
  - Do I use all the obstacles on the card?
  - Are there ready-made adventures?
  - How do I use a scene card?
  - What does x2 mean?
addition.twists:
  - When do I use Suddenly?
  - I can't think of a bonus
  - What is Lucky break for?
  - I need an idea for a drawback
addition.suggested-blocks:
  - How do I choose what the villain blocks?
  - What if two cards block the same thing?
addition.tokens-and-sheets:
  - How do we keep track of obstacles?
  - Should I write on the cards?
  - What are the tokens for?
  - Where do I note modifiers?
  - What goes on my hero sheet?
addition.running-late:
  - We are nearly out of time
  - Can the heroes lose?
  - We only have a few minutes left
  - Can we skip to the showdown early?
  - Can the villain win or get away?

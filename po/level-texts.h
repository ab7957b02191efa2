/* Written by scripts/update-translations, from data/levels. It is not compiled. */
/* clang-format off */
/* TRANSLATORS: the hint of “Practice”, in First Steps */
NC_("level", "Take every diamond, using the arrow keys or the mouse. You can eat soft blocks.");
/* TRANSLATORS: the congratulation of “Practice”, in First Steps */
NC_("level", "A whole garden of diamonds, and you even ate the tree.");
/* TRANSLATORS: the hint of “Castle Keep”, in First Steps */
NC_("level", "Push blocks one at a time. If one will not go forwards, try it from the side.");
/* TRANSLATORS: the congratulation of “Castle Keep”, in First Steps */
NC_("level", "The castle is yours, and you never even knocked.");
/* TRANSLATORS: the hint of “The Lobster Pot”, in First Steps */
NC_("level", "Doors go one way only. The pot has no way out, so visit the fish first.");
/* TRANSLATORS: the congratulation of “The Lobster Pot”, in First Steps */
NC_("level", "In at the mouth and out at the tail. The fish has asked you not to tell.");
/* TRANSLATORS: the hint of “Full Steam Ahead”, in First Steps */
NC_("level", "Sliders go where they point. Eat the soft block in front, then step aside.");
/* TRANSLATORS: the congratulation of “Full Steam Ahead”, in First Steps */
NC_("level", "All change, please! This train terminates here.");
/* TRANSLATORS: the hint of “Egg Timer”, in First Steps */
NC_("level", "Rockies roll off round blocks and corners. Eat what holds them and step aside.");
/* TRANSLATORS: the congratulation of “Egg Timer”, in First Steps */
NC_("level", "Three minutes for an egg, and rather less for a Kye.");
/* TRANSLATORS: the hint of “Wobbly Teeth”, in First Steps */
NC_("level", "Push each sticker straight past the stuck blocks and it will tug them out.");
/* TRANSLATORS: the congratulation of “Wobbly Teeth”, in First Steps */
NC_("level", "That did not hurt a bit. Have a sticker for being so brave!");
/* TRANSLATORS: the hint of “Butterfly Springs”, in First Steps */
NC_("level", "Bouncers push where you cannot. Eat the soft block in their way and stand back.");
/* TRANSLATORS: the congratulation of “Butterfly Springs”, in First Steps */
NC_("level", "They did the pushing and you got the diamonds. No need to get in a flap!");
/* TRANSLATORS: the hint of “Spinning Stairs”, in First Steps */
NC_("level", "Push the clockers diagonally to the foot of the stairs, THEN free the sliders.");
/* TRANSLATORS: the congratulation of “Spinning Stairs”, in First Steps */
NC_("level", "One good turn deserves another, and you did ten.");
/* TRANSLATORS: the hint of “Three, Two, One”, in First Steps */
NC_("level", "Timers vanish after zero. Feed blocks to the blackies, but never touch one!");
/* TRANSLATORS: the congratulation of “Three, Two, One”, in First Steps */
NC_("level", "We have lift-off! The blackies say thank you for the packed lunch.");
/* TRANSLATORS: the hint of “The Big Top”, in First Steps */
NC_("level", "Lure each beast down a trunk, then push the block up to jail it. Now go in.");
/* TRANSLATORS: the congratulation of “The Big Top”, in First Steps */
NC_("level", "Two beasts packed in two trunks. The elephants will never forget this.");
/* TRANSLATORS: the hint of “Up Periscope”, in First Steps */
NC_("level", "Lure each beast to the far end of its tube, and wait: a shooter will jail it.");
/* TRANSLATORS: the congratulation of “Up Periscope”, in First Steps */
NC_("level", "Two stowaways stowed away. The captain is all at sea without you.");
/* TRANSLATORS: the hint of “Piece Of Cake”, in First Steps */
NC_("level", "Lure the spike on to the sticker before you go in. It still bites, so keep off!");
/* TRANSLATORS: the congratulation of “Piece Of Cake”, in First Steps */
NC_("level", "You have had your cake and eaten it. Now go and find a bigger one!");
/* TRANSLATORS: the hint of “Slow Coach”, in Playground */
NC_("level", "Go round and round to the middle of the shell. The doors are a quick way out.");
/* TRANSLATORS: the congratulation of “Slow Coach”, in Playground */
NC_("level", "You beat the snail! It is still putting its shoes on.");
/* TRANSLATORS: the hint of “Hot Day”, in Playground */
NC_("level", "Eat the pink ice cream first. The sun will melt the rest for you.");
/* TRANSLATORS: the congratulation of “Hot Day”, in Playground */
NC_("level", "Three ices in one day, and not a drip on your top!");
/* TRANSLATORS: the hint of “Pitter Patter”, in Playground */
NC_("level", "Nibble along the cloud to make it rain. Then look where the drops were.");
/* TRANSLATORS: the congratulation of “Pitter Patter”, in Playground */
NC_("level", "It rained and it poured, and you are as dry as toast.");
/* TRANSLATORS: the hint of “Sail Away”, in Playground */
NC_("level", "The mast is made of diamonds. Run down it and see what the wind does.");
/* TRANSLATORS: the congratulation of “Sail Away”, in Playground */
NC_("level", "Ship ahoy! It got there in bits, but it got there.");
/* TRANSLATORS: the hint of “The Loose Stone”, in Playground */
NC_("level", "A stone will only move if there is a gap behind it. Four of them are loose.");
/* TRANSLATORS: the congratulation of “The Loose Stone”, in Playground */
NC_("level", "You found all the treasure. Your mummy will be so proud!");
/* TRANSLATORS: the hint of “Shy Tortoise”, in Playground */
NC_("level", "Push its feet and its nose in. They always pop out again!");
/* TRANSLATORS: the congratulation of “Shy Tortoise”, in Playground */
NC_("level", "The tortoise has come out of its shell. It says that tickled.");
/* TRANSLATORS: the hint of “The Wiggly Worm”, in Playground */
NC_("level", "Follow the tunnel to the worm. Eat what is by its nose, then let it get past.");
/* TRANSLATORS: the congratulation of “The Wiggly Worm”, in Playground */
NC_("level", "The worm has moved out. It is looking for a nice pear.");
/* TRANSLATORS: the hint of “Carrot Tops”, in Playground */
NC_("level", "Stand just above a sticker and walk up. Heave! Then go round and pop down.");
/* TRANSLATORS: the congratulation of “Carrot Tops”, in Playground */
NC_("level", "Three carrots! Now you will be able to see in the dark.");
/* TRANSLATORS: the hint of “On The Bus”, in Playground */
NC_("level", "The bouncers are stuck. Give each one a push, so that it has room to bounce.");
/* TRANSLATORS: the congratulation of “On The Bus”, in Playground */
NC_("level", "Seven bouncy passengers, and not one of them has a ticket!");
/* TRANSLATORS: the hint of “Tip It Out”, in Playground */
NC_("level", "The sticker is holding the back of the truck shut. Push it up, up, up!");
/* TRANSLATORS: the congratulation of “Tip It Out”, in Playground */
NC_("level", "Crash, rattle, bump! Now, who is going to put all that back?");
/* TRANSLATORS: the hint of “Snap Snap”, in Playground */
NC_("level", "Hide in the crocodile, just behind its mouth. Wait until it eats every beast.");
/* TRANSLATORS: the congratulation of “Snap Snap”, in Playground */
NC_("level", "Snap, snap, snap! It always did like a beast with its tea.");
/* TRANSLATORS: the hint of “Buns For Jumbo”, in Playground */
NC_("level", "Push each bun as far as it will go. Wait, and a bouncer will gulp it down.");
/* TRANSLATORS: the congratulation of “Buns For Jumbo”, in Playground */
NC_("level", "Jumbo will never forget you. Or the buns.");
/* TRANSLATORS: the hint of “Walkies”, in Playground */
NC_("level", "Walk the beast to the tree. If it slips its sticky lead, wait for it there.");
/* TRANSLATORS: the congratulation of “Walkies”, in Playground */
NC_("level", "Good beast! Sit! Stay! It will never miss those old bones.");
/* TRANSLATORS: the hint of “Incy Wincy”, in Playground */
NC_("level", "Eat the soft block by the sun to stop the rain. Then climb the empty spout.");
/* TRANSLATORS: the congratulation of “Incy Wincy”, in Playground */
NC_("level", "Eight legs could not have done it better, and you have none!");
/* TRANSLATORS: the hint of “Nee Naw”, in Playground */
NC_("level", "The diamond above the shooter starts the hose. Wait outside till the fire goes.");
/* TRANSLATORS: the congratulation of “Nee Naw”, in Playground */
NC_("level", "The fire is out! You may ring the bell all the way home.");
/* TRANSLATORS: the hint of “Wheee!”, in Playground */
NC_("level", "Climb the slide (just this once) and let the queue go. Then take your turn.");
/* TRANSLATORS: the congratulation of “Wheee!”, in Playground */
NC_("level", "Again! Again! But it is time for tea, and you have won them all.");
/* TRANSLATORS: the hint of “Gone Fishing”, in Head Scratchers */
NC_("level", "A sticker follows if you back away from it. So does whatever it has hooked.");
/* TRANSLATORS: the congratulation of “Gone Fishing”, in Head Scratchers */
NC_("level", "What a catch! And you should have seen the one that got away.");
/* TRANSLATORS: the hint of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "Each tomb has one way out. See where its slider will land before you go in.");
/* TRANSLATORS: the congratulation of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "You got in early and came out on top. That hardly ever happens.");
/* TRANSLATORS: the hint of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "A twister drifts towards you, wherever you are. Try going round in circles.");
/* TRANSLATORS: the congratulation of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "You are feeling very clever. When I count to three, you will stay that way.");
/* TRANSLATORS: the hint of “Piggy Bank”, in Head Scratchers */
NC_("level", "The coin will jam on your way out. Leave someone there to give it a nudge.");
/* TRANSLATORS: the congratulation of “Piggy Bank”, in Head Scratchers */
NC_("level", "An inside job, with outside help. This little piggy had none left.");
/* TRANSLATORS: the hint of “Bottleneck”, in Head Scratchers */
NC_("level", "The sticker will never reach the neck of the flask. What else would cork it?");
/* TRANSLATORS: the congratulation of “Bottleneck”, in Head Scratchers */
NC_("level", "The first one to make a run for it has kept all the others in.");
/* TRANSLATORS: the hint of “Lava Flow”, in Head Scratchers */
NC_("level", "The lava must go up the vent, not your way out. Build it a slope with no gaps.");
/* TRANSLATORS: the congratulation of “Lava Flow”, in Head Scratchers */
NC_("level", "A perfect eruption, and nobody had to leave their dinner.");
/* TRANSLATORS: the hint of “Two By Two”, in Head Scratchers */
NC_("level", "Six beasts and three stickers. Make up the berths before you open the cabin.");
/* TRANSLATORS: the congratulation of “Two By Two”, in Head Scratchers */
NC_("level", "All aboard and all tucked in. Now, has anybody seen the unicorns?");
/* TRANSLATORS: the hint of “Seven Bridges”, in Head Scratchers */
NC_("level", "Each bridge shuts behind you. Count the ways on and off every piece of land.");
/* TRANSLATORS: the congratulation of “Seven Bridges”, in Head Scratchers */
NC_("level", "Euler proved that it could not be done, but then he had no sticker.");
/* TRANSLATORS: the hint of “One-Way Streets”, in Head Scratchers */
NC_("level", "Only something round can turn the falling bell. Plan its route backwards.");
/* TRANSLATORS: the congratulation of “One-Way Streets”, in Head Scratchers */
NC_("level", "You have reached your destination. Does that ring a bell?");
/* TRANSLATORS: the hint of “Jack In The Box”, in Head Scratchers */
NC_("level", "Two locks and one key, and a lock never gives the key back. Load the spring.");
/* TRANSLATORS: the congratulation of “Jack In The Box”, in Head Scratchers */
NC_("level", "Pop goes the sticker! It gets them every time.");
/* TRANSLATORS: the hint of “Short Leash”, in Head Scratchers */
NC_("level", "A sticker makes a good lead if you walk slowly. Do not go too far too soon.");
/* TRANSLATORS: the congratulation of “Short Leash”, in Head Scratchers */
NC_("level", "Who is a good gnasher, then? All five of you!");
/* TRANSLATORS: the hint of “Opposites Attract”, in Head Scratchers */
NC_("level", "One sticker cannot go where it is needed. The other could lead it there.");
/* TRANSLATORS: the congratulation of “Opposites Attract”, in Head Scratchers */
NC_("level", "They were made for each other. It is enough to make a blacky cry.");
/* TRANSLATORS: the hint of “Rude Awakening”, in Head Scratchers */
NC_("level", "Nobody gets past a sleeper. Take away what holds it, from a safe distance.");
/* TRANSLATORS: the congratulation of “Rude Awakening”, in Head Scratchers */
NC_("level", "So there really was something under the bed.");
/* TRANSLATORS: the hint of “Crazy Golf”, in Head Scratchers */
NC_("level", "One ball must stop under the slider. A ball that has helped can play again.");
/* TRANSLATORS: the congratulation of “Crazy Golf”, in Head Scratchers */
NC_("level", "Well under par, and you never once asked for your ball back.");
/* TRANSLATORS: the hint of “Leg Up”, in Head Scratchers */
NC_("level", "Where a wall has a gap in it, one slider can stand in for the missing piece.");
/* TRANSLATORS: the congratulation of “Leg Up”, in Head Scratchers */
NC_("level", "It took three to get over the wall, and only one to eat the apples.");
/* TRANSLATORS: the hint of “Brainwave”, in Head Scratchers */
NC_("level", "There are too few holes close by. How far could a sticker carry a rocky?");
/* TRANSLATORS: the congratulation of “Brainwave”, in Head Scratchers */
NC_("level", "So that is what goes on in there. You may stop scratching now.");
/* TRANSLATORS: the hint of “Rewind”, in Clockwork */
NC_("level", "The tape is jammed, and a clocker has slipped. Put the clocker back first.");
/* TRANSLATORS: the congratulation of “Rewind”, in Clockwork */
NC_("level", "That is the end of side A, and you never needed a pencil.");
/* TRANSLATORS: the hint of “Gumballs”, in Clockwork */
NC_("level", "The prize drawer has no way out, so it comes last. Keep its chute clear.");
/* TRANSLATORS: the congratulation of “Gumballs”, in Clockwork */
NC_("level", "All those gumballs for one penny. Do not tell the shopkeeper.");
/* TRANSLATORS: the hint of “The Alchemist”, in Clockwork */
NC_("level", "Follow the pipes. Empty each flask, and search it, before it fills again.");
/* TRANSLATORS: the congratulation of “The Alchemist”, in Clockwork */
NC_("level", "Not a speck of gold. You will have to make do with diamonds.");
/* TRANSLATORS: the hint of “Woodpeckers”, in Clockwork */
NC_("level", "A bird between two stacks of acorns will peck at both. Give each a leg up.");
/* TRANSLATORS: the congratulation of “Woodpeckers”, in Clockwork */
NC_("level", "Knock, knock. Who is there? Nobody: they have all dropped out.");
/* TRANSLATORS: the hint of “Circle Line”, in Clockwork */
NC_("level", "A train that stands still is a wall. One that goes round has gaps in it.");
/* TRANSLATORS: the congratulation of “Circle Line”, in Clockwork */
NC_("level", "A good service is now running on all lines. Thank you for minding the gap.");
/* TRANSLATORS: the hint of “Thar She Blows”, in Clockwork */
NC_("level", "The spout must be turned aside at the cloud. Which clocker goes on which side?");
/* TRANSLATORS: the congratulation of “Thar She Blows”, in Clockwork */
NC_("level", "Bless you! She has been holding that in since Tuesday.");
/* TRANSLATORS: the hint of “Spaghetti Junction”, in Clockwork */
NC_("level", "No elephant stops slurping until the spaghetti does. Send it past their trunks.");
/* TRANSLATORS: the congratulation of “Spaghetti Junction”, in Clockwork */
NC_("level", "Three clean plates, and hardly any sauce on the ceiling.");
/* TRANSLATORS: the hint of “Dot To Dot”, in Clockwork */
NC_("level", "Four dots have rolled to the top of the page. Each belongs behind a diamond.");
/* TRANSLATORS: the congratulation of “Dot To Dot”, in Clockwork */
NC_("level", "It is a dog! Or possibly a table. Either way, it goes on the fridge.");
/* TRANSLATORS: the hint of “Invaders”, in Clockwork */
NC_("level", "The timers will not hold off the shots for long. Shield the weakest first.");
/* TRANSLATORS: the congratulation of “Invaders”, in Clockwork */
NC_("level", "The Earth is saved. Insert a coin to save it again.");
/* TRANSLATORS: the hint of “The Stoker”, in Clockwork */
NC_("level", "Once his timers go, the bouncer needs coal to kick, or he walks into the fire.");
/* TRANSLATORS: the congratulation of “The Stoker”, in Clockwork */
NC_("level", "The bilge is dry, and the stoker is only slightly singed.");
/* TRANSLATORS: the hint of “Ghost Train”, in Clockwork */
NC_("level", "Have the train at the gate in time, then coax the ghosts along ahead of it.");
/* TRANSLATORS: the congratulation of “Ghost Train”, in Clockwork */
NC_("level", "Please keep your arms, legs and ectoplasm inside the carriage.");
/* TRANSLATORS: the hint of “Blue Touch Paper”, in Clockwork */
NC_("level", "Rockets bury stars. Delay the fuse for as long as you can, light it, and run.");
/* TRANSLATORS: the congratulation of “Blue Touch Paper”, in Clockwork */
NC_("level", "Ooh! Aah! And you still have both your eyebrows.");
/* TRANSLATORS: the hint of “Pile Drivers”, in Clockwork */
NC_("level", "Each hammer drives its clocker too deep, unless there is a block to stop it.");
/* TRANSLATORS: the congratulation of “Pile Drivers”, in Clockwork */
NC_("level", "Three piles, all dead level. The foreman has fainted.");
/* TRANSLATORS: the hint of “Abominable”, in Clockwork */
NC_("level", "Call the yetis down to the cave floor, let it snow, and go in when they sleep.");
/* TRANSLATORS: the congratulation of “Abominable”, in Clockwork */
NC_("level", "Sleep tight, yetis. See you in the spring.");
/* TRANSLATORS: the hint of “Three, Six, Nine”, in Clockwork */
NC_("level", "Each hour lets out a train, and all must leave at twelve. Keep the hands busy.");
/* TRANSLATORS: the congratulation of “Three, Six, Nine”, in Clockwork */
NC_("level", "Right on time, three times running. The cuckoo is out of a job.");
/* TRANSLATORS: the hint of “Breakfast Machine”, in Clockwork */
NC_("level", "One tap makes tea and toast. Find the two faults before you start the hammer.");
/* TRANSLATORS: the congratulation of “Breakfast Machine”, in Clockwork */
NC_("level", "Tea and toast, and it took only the whole kitchen. Now, who is washing up?");
/* TRANSLATORS: the hint of “Strike a Light”, in Short Fuses */
NC_("level", "Fetch the match, touch a bomb with it and stand well back. Then leave by the gap.");
/* TRANSLATORS: the hint of “Keystone”, in Short Fuses */
NC_("level", "One match, and an arch in two halves. You can push only with empty hands.");
/* TRANSLATORS: the hint of “Windfalls”, in Short Fuses */
NC_("level", "An apple will not drop through the leaves. Clear its way first.");
/* TRANSLATORS: the hint of “Bullseye”, in Short Fuses */
NC_("level", "Three fences, three bombs. Keep the spare ones well away from the blast.");
/* TRANSLATORS: the hint of “Lift-off”, in Short Fuses */
NC_("level", "The countdown has begun! Get clear of the engines, and take what you will need.");
/* TRANSLATORS: the hint of “Red Herring”, in Short Fuses */
NC_("level", "That first match is not to be avoided, but the first bomb is not what it is for.");
/* TRANSLATORS: the hint of “Eight Legs”, in Short Fuses */
NC_("level", "A blast reaches the corners too. How many legs can one bomb touch?");
/* TRANSLATORS: the hint of “Many Happy Returns”, in Short Fuses */
NC_("level", "Each layer burns the match for the next. A second is longer than you think.");
/* TRANSLATORS: the hint of “The Spare”, in Short Fuses */
NC_("level", "Two pockets, three balls. One ball pays for any number of skittles.");
/* TRANSLATORS: the hint of “Home Is Where You Hide”, in Short Fuses */
NC_("level", "The whole shell will burn, all but one square. Somebody is sitting in it.");
/* TRANSLATORS: the hint of “Firebreak”, in Short Fuses */
NC_("level", "The whole wood hangs together, and that is the trouble. Burn it half at a time.");
/* TRANSLATORS: the hint of “Alarm Clock”, in Short Fuses */
NC_("level", "It is about to go off, but only by half. Make the hands meet, and quickly!");
/* TRANSLATORS: the hint of “Late Coupling”, in Short Fuses */
NC_("level", "You cannot push until the match is gone. But need you stand and watch it burn?");
/* TRANSLATORS: the hint of “Toothpicks”, in Short Fuses */
NC_("level", "Free each match without scorching it, and leave a bomb for the chin.");
/* TRANSLATORS: the hint of “Catherine Wheel”, in Short Fuses */
NC_("level", "Four gaps and three bombs. A ring with one break in it is still in one piece.");
/* TRANSLATORS: the hint of “Broken Heart”, in Short Fuses */
NC_("level", "Break it a little more, in just the right place, before you try to mend it.");
/* TRANSLATORS: the hint of “Lock Picker”, in Short Fuses */
NC_("level", "Three pins must line up. A pin that is home too soon shuts a door that you need.");
/* TRANSLATORS: the hint of “Three-master”, in Short Fuses */
NC_("level", "Each match that you lift costs you a mast. Which is most in your way?");
/* TRANSLATORS: the hint of “Hourglass”, in Short Fuses */
NC_("level", "The sand must fall in one unbroken stream. Mind which end you are left in.");
/* TRANSLATORS: the hint of “Gunpowder Plot”, in Short Fuses */
NC_("level", "Two doors to blow and two holes to fill. No barrel need stay in its own cellar.");
/* TRANSLATORS: the hint of “Old Town”, in Night Rounds */
NC_("level", "Ask for each turn early, and it will be waiting for you.");
/* TRANSLATORS: the hint of “Pinwheel”, in Night Rounds */
NC_("level", "This pen opens at both sides. Save a pill for the middle.");
/* TRANSLATORS: the hint of “Four Corners”, in Night Rounds */
NC_("level", "A ghost lives in each corner, and the pills are all in the middle. Clear the corners early.");
/* TRANSLATORS: the hint of “Ripples”, in Night Rounds */
NC_("level", "The rings are long, and a ghost can see all the way down one. Know where the next gap is.");
/* TRANSLATORS: the hint of “Moth”, in Night Rounds */
NC_("level", "Corners cost you nothing, and they break a ghost's line of sight. Take the stairs.");
/* TRANSLATORS: the hint of “Haunted House”, in Night Rounds */
NC_("level", "The ghosts have doors that you can't use. A doorway is a dead end, but only for you.");
/* TRANSLATORS: the hint of “The Quay”, in Who Had the Horizon Last? */
NC_("level", "Walk up to people and things to see what they have to say.");
/* TRANSLATORS: the hint of “The Bandstand under the Sea”, in Who Had the Horizon Last? */
NC_("level", "Concerts daily. The steps lead back up to the quay.");
/* TRANSLATORS: the hint of “The Bus Stop”, in Who Had the Horizon Last? */
NC_("level", "Left for the quay, right for the orchard, and up the side road for the station.");
/* TRANSLATORS: the hint of “The Orchard”, in Who Had the Horizon Last? */
NC_("level", "Beyond the bees is the drying green.");
/* TRANSLATORS: the hint of “The Drying Green”, in Who Had the Horizon Last? */
NC_("level", "It is a good drying day, apart from the fish.");
/* TRANSLATORS: the hint of “Middle Distance”, in Who Had the Horizon Last? */
NC_("level", "Board at the carriage door. Right for the circus, down for the bus stop.");
/* TRANSLATORS: the hint of “Far Away”, in Who Had the Horizon Last? */
NC_("level", "Small things are easy to carry. The rails run on to the right.");
/* TRANSLATORS: the hint of “The Vanishing Point”, in Who Had the Horizon Last? */
NC_("level", "Miss Dwindle only appears to people who have vanished.");
/* TRANSLATORS: the hint of “The Big Top”, in Who Had the Horizon Last? */
NC_("level", "Patrons are asked not to say “Don’t look down”.");
/* TRANSLATORS: the hint of “The Edge of the Picture”, in Who Had the Horizon Last? */
NC_("level", "The Darner needs all three pieces.");
/* TRANSLATORS: the hint of “The Quay, at Teatime”, in Who Had the Horizon Last? */
NC_("level", "There is a horizon, and something on it.");

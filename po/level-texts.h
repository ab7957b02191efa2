/* Written by scripts/update-translations, from data/levels. It is not compiled. */
/* clang-format off */
#pragma once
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
NC_("level", "Knock, knock! Is the snail at home? Go in and see.");
/* TRANSLATORS: the nudge of “Slow Coach”, in Playground */
NC_("level", "The shell is one long curly path, so where does it begin?");
/* TRANSLATORS: the method of “Slow Coach”, in Playground */
NC_("level", "Eat your way round and round the shell, until you reach the middle, and look in the side turnings too. Go down through the doors for a quick way out. Then take the diamonds in the snail's body and head, and all those outside.");
/* TRANSLATORS: the congratulation of “Slow Coach”, in Playground */
NC_("level", "You beat the snail! It is still putting its shoes on.");
/* TRANSLATORS: the hint of “Hot Day”, in Playground */
NC_("level", "Three ice creams and one hot sun. Which will you lick first?");
/* TRANSLATORS: the nudge of “Hot Day”, in Playground */
NC_("level", "Watch the numbers on the timers: what happens after 0?");
/* TRANSLATORS: the method of “Hot Day”, in Playground */
NC_("level", "Eat the soft blocks of the middle ice cream, and take the diamonds by the sun. The timers melt away by themselves, the smallest numbers first. Take the diamonds in the left ice cream, then in the cone, then in the right ice cream.");
/* TRANSLATORS: the congratulation of “Hot Day”, in Playground */
NC_("level", "Three ices in one day, and not a drip on your top!");
/* TRANSLATORS: the hint of “Pitter Patter”, in Playground */
NC_("level", "That cloud looks good enough to eat. Did you bring your umbrella?");
/* TRANSLATORS: the nudge of “Pitter Patter”, in Playground */
NC_("level", "What is holding the raindrops up, and what is hiding above them?");
/* TRANSLATORS: the method of “Pitter Patter”, in Playground */
NC_("level", "Take the diamonds in the umbrella first. Then eat the whole row of soft blocks under the cloud, and let the rockies fall. Go up each empty hole for its diamond, and take the one in the middle of the cloud too.");
/* TRANSLATORS: the congratulation of “Pitter Patter”, in Playground */
NC_("level", "It rained and it poured, and you are as dry as toast.");
/* TRANSLATORS: the hint of “Sail Away”, in Playground */
NC_("level", "A boat with a mast made of diamonds! What if somebody took them?");
/* TRANSLATORS: the nudge of “Sail Away”, in Playground */
NC_("level", "The sliders all point the same way, so what is keeping them still?");
/* TRANSLATORS: the method of “Sail Away”, in Playground */
NC_("level", "Run down the mast, taking every diamond, and the sail blows away. Take each of the boat's last three diamonds from above, then step back up and let its sliders pass. Go down a gap for the diamonds in the sea. Last, eat your way into the lighthouse from the top.");
/* TRANSLATORS: the congratulation of “Sail Away”, in Playground */
NC_("level", "Ship ahoy! It got there in bits, but it got there.");
/* TRANSLATORS: the hint of “The Loose Stone”, in Playground */
NC_("level", "There is treasure in the pyramid. Give the stones a push and see!");
/* TRANSLATORS: the nudge of “The Loose Stone”, in Playground */
NC_("level", "A block moves only if there is a gap behind it, so which four have one?");
/* TRANSLATORS: the method of “The Loose Stone”, in Playground */
NC_("level", "Push the block beside you to the right, and go up into the room. Push the block in that room's right wall to the right, to reach the middle. Outside, push in the block at the pyramid's bottom right corner, and the one halfway up its right side. Don't forget the diamonds in the sky and the tree.");
/* TRANSLATORS: the congratulation of “The Loose Stone”, in Playground */
NC_("level", "You found all the treasure. Your mummy will be so proud!");
/* TRANSLATORS: the hint of “Shy Tortoise”, in Playground */
NC_("level", "This tortoise is very ticklish. Where will you tickle it?");
/* TRANSLATORS: the nudge of “Shy Tortoise”, in Playground */
NC_("level", "Look at its feet and its nose: what is just behind each door?");
/* TRANSLATORS: the method of “Shy Tortoise”, in Playground */
NC_("level", "Go up through the door in each foot, pushing the slider ahead of you, then step aside into the shell. Eat your way to the diamonds, and leave by the door under its tummy. For the head, go in at the nose from the right, push the slider two squares, and step up.");
/* TRANSLATORS: the congratulation of “Shy Tortoise”, in Playground */
NC_("level", "The tortoise has come out of its shell. It says that tickled.");
/* TRANSLATORS: the hint of “The Wiggly Worm”, in Playground */
NC_("level", "Somebody is living in this apple. Can you find out who?");
/* TRANSLATORS: the nudge of “The Wiggly Worm”, in Playground */
NC_("level", "The worm would like to go out, so what is in front of its nose?");
/* TRANSLATORS: the method of “The Wiggly Worm”, in Playground */
NC_("level", "Go into the tunnel on the right and follow it all the way round, taking the diamonds. Eat the soft block in front of the rockies, then eat the one above you to get out of their way. When the worm has gone by, fetch the two diamonds from its bed.");
/* TRANSLATORS: the congratulation of “The Wiggly Worm”, in Playground */
NC_("level", "The worm has moved out. It is looking for a nice pear.");
/* TRANSLATORS: the hint of “Carrot Tops”, in Playground */
NC_("level", "Three carrots, ready for picking. How do you pull with no hands?");
/* TRANSLATORS: the nudge of “Carrot Tops”, in Playground */
NC_("level", "A sticker follows Kye when there is just one empty square between them.");
/* TRANSLATORS: the method of “Carrot Tops”, in Playground */
NC_("level", "Eat your way up through the rabbit, taking its eyes. Stand above a sticker with one empty square between you, then walk up, and it follows you out. Step sideways, go round it, and go down the hole for the diamonds. Do this for all three carrots, and take the diamond in the cloud.");
/* TRANSLATORS: the congratulation of “Carrot Tops”, in Playground */
NC_("level", "Three carrots! Now you will be able to see in the dark.");
/* TRANSLATORS: the hint of “On The Bus”, in Playground */
NC_("level", "All aboard! Say hello to the passengers. They look a bit squashed.");
/* TRANSLATORS: the nudge of “On The Bus”, in Playground */
NC_("level", "Each bouncer has an empty square beside it, so which way could you push it?");
/* TRANSLATORS: the method of “On The Bus”, in Playground */
NC_("level", "Eat your way along under the seats. Go up through the door beside a bouncer, and push the bouncer one square right. Step up for the diamonds, then leave by the door that points down. Do this at all seven seats, and take the diamonds at both ends of the bus.");
/* TRANSLATORS: the congratulation of “On The Bus”, in Playground */
NC_("level", "Seven bouncy passengers, and not one of them has a ticket!");
/* TRANSLATORS: the hint of “Tip It Out”, in Playground */
NC_("level", "What a heavy load! Can you make the truck go crash, rattle, bump?");
/* TRANSLATORS: the nudge of “Tip It Out”, in Playground */
NC_("level", "The back of the truck is made of sliders, so why don't they slide?");
/* TRANSLATORS: the method of “Tip It Out”, in Playground */
NC_("level", "Walk left, right up to the sticker, and it draws the top slider out of line. The other sliders fly up and the rockies pour out. When the truck is empty, take the diamond at the top of the slope. Then go down behind the cab and eat your way to the rest.");
/* TRANSLATORS: the congratulation of “Tip It Out”, in Playground */
NC_("level", "Crash, rattle, bump! Now, who is going to put all that back?");
/* TRANSLATORS: the hint of “Snap Snap”, in Playground */
NC_("level", "The crocodile is hungry, and it does not eat Kyes. Well, not often.");
/* TRANSLATORS: the nudge of “Snap Snap”, in Playground */
NC_("level", "The beasts come towards you, so where could you stand to lead them to the blacky?");
/* TRANSLATORS: the method of “Snap Snap”, in Playground */
NC_("level", "Go up into the crocodile by the gap beside its back leg, and right through the doors. Take the two diamonds there, and wait behind the wall until the blacky has swallowed all three beasts. Go out below, and up through the door on the far right. Take the diamonds in its mouth, and the one by its tongue, but don't walk into the blacky!");
/* TRANSLATORS: the congratulation of “Snap Snap”, in Playground */
NC_("level", "Snap, snap, snap! It always did like a beast with its tea.");
/* TRANSLATORS: the hint of “Buns For Jumbo”, in Playground */
NC_("level", "Jumbo would love a bun. Try popping one up his trunk!");
/* TRANSLATORS: the nudge of “Buns For Jumbo”, in Playground */
NC_("level", "When a bun will go no further, who else could give it a push?");
/* TRANSLATORS: the method of “Buns For Jumbo”, in Playground */
NC_("level", "Go up the trunk, pushing the round block as far as it will go. Wait for the bouncer to knock it aside, then carry on. Push the second round block right and the third one down, and wait for a bouncer each time. Take the diamonds as you go, leave by the back leg, and fetch the one by the tail.");
/* TRANSLATORS: the congratulation of “Buns For Jumbo”, in Playground */
NC_("level", "Jumbo will never forget you. Or the buns.");
/* TRANSLATORS: the hint of “Walkies”, in Playground */
NC_("level", "This beast wants a walk, and it has its lead on. Off you go!");
/* TRANSLATORS: the nudge of “Walkies”, in Playground */
NC_("level", "The beast is in the way of the kennel, but the sticker will follow you.");
/* TRANSLATORS: the method of “Walkies”, in Playground */
NC_("level", "Go down through the door beside the sticker. Walk slowly to the right, one step at a time, so that the sticker and the beast keep up. Leave by the door at the far end, and take the diamonds in the tree. Then go down the first door again, and turn left into the kennel.");
/* TRANSLATORS: the congratulation of “Walkies”, in Playground */
NC_("level", "Good beast! Sit! Stay! It will never miss those old bones.");
/* TRANSLATORS: the hint of “Incy Wincy”, in Playground */
NC_("level", "Down came the rain! Can you make the sun come out?");
/* TRANSLATORS: the nudge of “Incy Wincy”, in Playground */
NC_("level", "Two sliders are waiting in the sun, so where would they go if they could?");
/* TRANSLATORS: the method of “Incy Wincy”, in Playground */
NC_("level", "Eat the soft block on the sun's right, and step down out of the way. The sliders fly across and stop the rain. Take the diamonds by the sun and in the spider while the blacky empties the spout. Then go in by the door near the bottom, climb up, and take the diamonds on the right.");
/* TRANSLATORS: the congratulation of “Incy Wincy”, in Playground */
NC_("level", "Eight legs could not have done it better, and you have none!");
/* TRANSLATORS: the hint of “Nee Naw”, in Playground */
NC_("level", "Fire! Fire! Climb into the fire engine and find the tap.");
/* TRANSLATORS: the nudge of “Nee Naw”, in Playground */
NC_("level", "Follow the hose back from the house: what is blocking its other end?");
/* TRANSLATORS: the method of “Nee Naw”, in Playground */
NC_("level", "Eat your way into the fire engine, and collect its diamonds. Go left through both doors, taking the diamond above the autoslider, and sliders run along the hose. Wait until the blacky has swallowed the beast. Then step back between the doors, follow the hose into the house, and go down through the door to the diamonds.");
/* TRANSLATORS: the congratulation of “Nee Naw”, in Playground */
NC_("level", "The fire is out! You may ring the bell all the way home.");
/* TRANSLATORS: the hint of “Wheee!”, in Playground */
NC_("level", "What a long queue for the slide! Why is nobody having a go?");
/* TRANSLATORS: the nudge of “Wheee!”, in Playground */
NC_("level", "Look at the very top of the ladder: what is the first rocky waiting for?");
/* TRANSLATORS: the method of “Wheee!”, in Playground */
NC_("level", "Take the diamonds in the swing and the sun. Climb the slide, eat the soft block at the top of the ladder, and hurry back out of the way. Follow the rockies down the slide and up the ladder, stepping left for each diamond. Go round again, and take the door halfway up the ladder to the diamonds under the slide.");
/* TRANSLATORS: the congratulation of “Wheee!”, in Playground */
NC_("level", "Again! Again! But it is time for tea, and you have won them all.");
/* TRANSLATORS: the hint of “Gone Fishing”, in Head Scratchers */
NC_("level", "A fine day, a quiet lake, and not a rod in the boat. Are they biting?");
/* TRANSLATORS: the nudge of “Gone Fishing”, in Head Scratchers */
NC_("level", "Those blocks cannot be pushed out of the way, so what here could pull them?");
/* TRANSLATORS: the method of “Gone Fishing”, in Head Scratchers */
NC_("level", "Push the upper sticker down until it hooks the block over the bottom diamonds, then back away upwards, and both will follow. Step aside, walk round them and take those diamonds. Push the other sticker left to the fish's mouth, back away with a block, and push that block aside. Do the same for the second block, and walk in.");
/* TRANSLATORS: the congratulation of “Gone Fishing”, in Head Scratchers */
NC_("level", "What a catch! And you should have seen the one that got away.");
/* TRANSLATORS: the hint of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "The pharaoh loves visitors. He would like you to stay for ever.");
/* TRANSLATORS: the nudge of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "When you take a diamond from beside two sliders, where will the upper one land?");
/* TRANSLATORS: the method of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "Go in by the door on the right slope, and push the block four squares left, to catch the left slider as it falls. Take the diamond that holds that slider back, clear the left tomb and come back by its bottom door. Push the block right until it is under the other falling slider, and clear the right tomb in the same way. Climb the middle shaft to the tip, and leave the sky for last.");
/* TRANSLATORS: the congratulation of “Pyramid Scheme”, in Head Scratchers */
NC_("level", "You got in early and came out on top. That hardly ever happens.");
/* TRANSLATORS: the hint of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "You are feeling sleepy. The twisters, sadly, are wide awake.");
/* TRANSLATORS: the nudge of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "A twister drifts towards you even through a wall, so where could you lead it from outside?");
/* TRANSLATORS: the method of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "Stay outside the left eye and walk slowly round it clockwise, from the bottom, waiting at each corner for the twister to catch up. After one full turn, stand on the left, level with the blacky, until the twister wanders into it. Go in by the door that leads up, and take the diamonds without touching the blacky. Do the same anticlockwise for the right eye.");
/* TRANSLATORS: the congratulation of “Look Into My Eyes”, in Head Scratchers */
NC_("level", "You are feeling very clever. When I count to three, you will stay that way.");
/* TRANSLATORS: the hint of “Piggy Bank”, in Head Scratchers */
NC_("level", "Getting into a piggy bank is easy. Ask any coin about getting out.");
/* TRANSLATORS: the nudge of “Piggy Bank”, in Head Scratchers */
NC_("level", "The round block will jam your way out, so who could be waiting there to shift it?");
/* TRANSLATORS: the method of “Piggy Bank”, in Head Scratchers */
NC_("level", "Before you go in, push the bouncer up one row, then up the narrow shaft in the pig's front leg, into the passage under its belly. Go in by the slot on top and take the diamonds. Leave by the bottom door, pushing the round block down, and wait for the bouncer to knock it aside. Go back down the shaft, and visit the snout last.");
/* TRANSLATORS: the congratulation of “Piggy Bank”, in Head Scratchers */
NC_("level", "An inside job, with outside help. This little piggy had none left.");
/* TRANSLATORS: the hint of “Bottleneck”, in Head Scratchers */
NC_("level", "Five viruses are loose in the lab, and somebody has lost the cork.");
/* TRANSLATORS: the nudge of “Bottleneck”, in Head Scratchers */
NC_("level", "The sticker cannot get into the neck of the flask, but what could it hold there?");
/* TRANSLATORS: the method of “Bottleneck”, in Head Scratchers */
NC_("level", "Wait at the bottom right until all five viruses are down in the flask. Then hurry up and push the sticker left to the end of its slot, over the neck. Wait above it until one virus comes up and sticks, corking the rest. Go in by the door on the far left, and empty the four tubes.");
/* TRANSLATORS: the congratulation of “Bottleneck”, in Head Scratchers */
NC_("level", "The first one to make a run for it has kept all the others in.");
/* TRANSLATORS: the hint of “Lava Flow”, in Head Scratchers */
NC_("level", "The mountain is rumbling, and one small diamond is keeping the lid on.");
/* TRANSLATORS: the nudge of “Lava Flow”, in Head Scratchers */
NC_("level", "The rockies will rise straight into your way out, so what would roll them over to the vent?");
/* TRANSLATORS: the method of “Lava Flow”, in Head Scratchers */
NC_("level", "Push the square block one square right. Put a round block just to its right, over the lava's shaft, and make a staircase of the other two, each one square higher and one further right. Go down through the door, take the diamond beside the slider, and clear the cave on the right while the rockies roll up the vent. Then climb their shaft, and take the passage at the top left down to the last diamonds.");
/* TRANSLATORS: the congratulation of “Lava Flow”, in Head Scratchers */
NC_("level", "A perfect eruption, and nobody had to leave their dinner.");
/* TRANSLATORS: the hint of “Two By Two”, in Head Scratchers */
NC_("level", "It looks like rain, and six of the passengers bite.");
/* TRANSLATORS: the nudge of “Two By Two”, in Head Scratchers */
NC_("level", "How many beasts could one sticker hold, if it were not up against the ceiling?");
/* TRANSLATORS: the method of “Two By Two”, in Head Scratchers */
NC_("level", "Go into the hold by the lower door, draw each sticker two squares down from the ceiling, and take the diamond behind it. Push the sticker back down if it follows you, and leave by the upper door. Take the diamond beside the two sliders, which opens the cabin, and get out at once. Walk round the outside of the ark to lure the beasts along the hold, until each sticker has one above and one below. Go back in, keep to the bottom and left of the hold to reach the cabin, and leave the box at the top right for last.");
/* TRANSLATORS: the congratulation of “Two By Two”, in Head Scratchers */
NC_("level", "All aboard and all tucked in. Now, has anybody seen the unicorns?");
/* TRANSLATORS: the hint of “Seven Bridges”, in Head Scratchers */
NC_("level", "A Sunday stroll over every bridge in town. People have been trying for years.");
/* TRANSLATORS: the nudge of “Seven Bridges”, in Head Scratchers */
NC_("level", "Each bridge shuts behind you, so which one must you cross twice, and what could keep it open?");
/* TRANSLATORS: the method of “Seven Bridges”, in Head Scratchers */
NC_("level", "Cross the top left bridge to the island. Push the sticker one square down, then all the way left, then down the slot beside the bottom left bridge, where it holds the slider. Go up by the top middle bridge, down both bridges on the right, and up the bottom left one. Go down the bottom middle bridge, up the bottom left one again, and finish on the bridge between the islands.");
/* TRANSLATORS: the congratulation of “Seven Bridges”, in Head Scratchers */
NC_("level", "Euler proved that it could not be done, but then he had no sticker.");
/* TRANSLATORS: the hint of “One-Way Streets”, in Head Scratchers */
NC_("level", "No left turn, no right turn, and the bell in the tower is working loose.");
/* TRANSLATORS: the nudge of “One-Way Streets”, in Head Scratchers */
NC_("level", "The rocky will fall across the tower's way out, so what could turn it aside, and by which streets?");
/* TRANSLATORS: the method of “One-Way Streets”, in Head Scratchers */
NC_("level", "Push the square block four squares up, the round block three up, and then the square block two back down. Going round by the streets to get behind it, push the round block three right, three down, three right, three down, three right, three up and two right, under the rocky. Enter the tower from the top street, by the diamond beside the slider, and clear it. Leave by its bottom door, push the round block up out of your way, and go round the outside of the town for the last three diamonds.");
/* TRANSLATORS: the congratulation of “One-Way Streets”, in Head Scratchers */
NC_("level", "You have reached your destination. Does that ring a bell?");
/* TRANSLATORS: the hint of “Jack In The Box”, in Head Scratchers */
NC_("level", "Two locks and one key, and a lock never gives the key back.");
/* TRANSLATORS: the nudge of “Jack In The Box”, in Head Scratchers */
NC_("level", "What could you put at the end of the passage first, to push the sticker back out?");
/* TRANSLATORS: the method of “Jack In The Box”, in Head Scratchers */
NC_("level", "Catch the bouncer under the sticker, and back away upwards until the bouncer is in the long passage. Push the sticker off it, and push the bouncer to the right end. Push the sticker into the passage and along to the right, until it pulls the block down, then clear that side while the bouncer nudges it back. Once you can get behind the sticker, push it to the left end to open the other side.");
/* TRANSLATORS: the congratulation of “Jack In The Box”, in Head Scratchers */
NC_("level", "Pop goes the sticker! It gets them every time.");
/* TRANSLATORS: the hint of “Short Leash”, in Head Scratchers */
NC_("level", "Five gnashers, all on guard, and not one has had its walk today.");
/* TRANSLATORS: the nudge of “Short Leash”, in Head Scratchers */
NC_("level", "A gnasher goes where its sticker goes, so where can each be left without guarding a crossing that you need?");
/* TRANSLATORS: the method of “Short Leash”, in Head Scratchers */
NC_("level", "Lead each gnasher by backing away from its sticker, one slow step at a time. Lead the top one just two squares right, go down the street beside it, lead the second four squares left, and take the two diamonds on the right. Come up the right-hand street, lead the first three more squares right, and go round by the bottom to the top street. Lead the other three up until their stickers are just below that street, take the two diamonds on the left, and leave by the door.");
/* TRANSLATORS: the congratulation of “Short Leash”, in Head Scratchers */
NC_("level", "Who is a good gnasher, then? All five of you!");
/* TRANSLATORS: the hint of “Opposites Attract”, in Head Scratchers */
NC_("level", "One stands up, the other lies down, and they have never even met.");
/* TRANSLATORS: the nudge of “Opposites Attract”, in Head Scratchers */
NC_("level", "Only the upper sticker can pull the blocks out, and it will not follow you down, so what will it follow?");
/* TRANSLATORS: the method of “Opposites Attract”, in Head Scratchers */
NC_("level", "Draw the lower sticker down out of the neck, go up, and draw the upper one right until it is over the neck. Come back, push the lower sticker up into the neck, and back away downwards, so that both follow. Work the upper sticker into the row of the two blocks, with the other below it. Use it to pull each block towards the middle, push the block down out of the way, and clear that half of the heart.");
/* TRANSLATORS: the congratulation of “Opposites Attract”, in Head Scratchers */
NC_("level", "They were made for each other. It is enough to make a blacky cry.");
/* TRANSLATORS: the hint of “Rude Awakening”, in Head Scratchers */
NC_("level", "Two spikes are fast asleep, and they bite even in their dreams.");
/* TRANSLATORS: the nudge of “Rude Awakening”, in Head Scratchers */
NC_("level", "What could take each spike's sticker away while you keep your distance, and where might the spike go then?");
/* TRANSLATORS: the method of “Rude Awakening”, in Head Scratchers */
NC_("level", "Push the bouncer down out of the alarm clock into the long row, where it will knock the sticker off the lower spike. Wait under the bed, below the right blacky, until that spike falls in. Draw out the sticker from between the two diamonds, push it up level with the upper spike's sticker, and then right, until it pulls that one away. Run and wait below the left blacky until the second spike falls in, then collect everything.");
/* TRANSLATORS: the congratulation of “Rude Awakening”, in Head Scratchers */
NC_("level", "So there really was something under the bed.");
/* TRANSLATORS: the hint of “Crazy Golf”, in Head Scratchers */
NC_("level", "Three balls, no club, and a course designed by somebody with a grudge.");
/* TRANSLATORS: the nudge of “Crazy Golf”, in Head Scratchers */
NC_("level", "One rocky must end up under the slider at the top left, so what could the other two be for?");
/* TRANSLATORS: the method of “Crazy Golf”, in Head Scratchers */
NC_("level", "Push one rocky down the shaft and two squares up the first wall, go round to send the second down, and push the third up one square, so that you can get round by the right and send it down too. Take each in turn up over the first wall, then push it down from above so that it rolls under the second. Two pile up as a step: push the third up from below, and it rolls over them and stops under the slider. Now go in at the top left for the diamonds, and leave those at the bottom right for last.");
/* TRANSLATORS: the congratulation of “Crazy Golf”, in Head Scratchers */
NC_("level", "Well under par, and you never once asked for your ball back.");
/* TRANSLATORS: the hint of “Leg Up”, in Head Scratchers */
NC_("level", "The best apples are always on the other side of the wall.");
/* TRANSLATORS: the nudge of “Leg Up”, in Head Scratchers */
NC_("level", "A slider can be pushed along a wall until it meets a gap, so what could fill each gap?");
/* TRANSLATORS: the method of “Leg Up”, in Head Scratchers */
NC_("level", "Push the slider near you four squares left, into the gap over the tall wall. On the far left, push the slider under the door down one square, push the other one right until it covers the blacky, then push the first on down until it shoots across to the tall wall. Push it up that wall into the notch under the top blacky, and push the slider from the gap left, past the notch, until it flies up. It will keep the tree's way out clear, so go in from the right, and leave the bottom right diamonds for last.");
/* TRANSLATORS: the congratulation of “Leg Up”, in Head Scratchers */
NC_("level", "It took three to get over the wall, and only one to eat the apples.");
/* TRANSLATORS: the hint of “Brainwave”, in Head Scratchers */
NC_("level", "Three things on your mind, and any one of them could block the way out.");
/* TRANSLATORS: the nudge of “Brainwave”, in Head Scratchers */
NC_("level", "There are too few holes close by for three rockies and a round block, so how far could the sticker carry one?");
/* TRANSLATORS: the method of “Brainwave”, in Head Scratchers */
NC_("level", "Take the lower left diamond and let the lowest rocky drop into its hole, then push the round block one square right, over the way out. Take the other two diamonds in the head, using the sticker to keep the two freed rockies out of the deep hole until it is empty. With the sticker, carry one rocky up, over the top and down the left side, and drop it down the shaft that you came in by. Put the last rocky in the deep hole, pull the round block back with the sticker, push it in on top, and leave by the right-hand shaft.");
/* TRANSLATORS: the congratulation of “Brainwave”, in Head Scratchers */
NC_("level", "So that is what goes on in there. You may stop scratching now.");
/* TRANSLATORS: the hint of “Rewind”, in Clockwork */
NC_("level", "The best bit is at the very start of the tape, and the tape has jammed.");
/* TRANSLATORS: the nudge of “Rewind”, in Clockwork */
NC_("level", "Trace the tape's path to the empty reel before you free it: at which corner would it go wrong?");
/* TRANSLATORS: the method of “Rewind”, in Clockwork */
NC_("level", "Push the clocker in the bottom right corner two squares up. Then push the block under the left reel one square left, from the right, and step back. Take the diamonds between the reels, and wait for the tape to wind across. Walk round the empty left reel to its middle.");
/* TRANSLATORS: the congratulation of “Rewind”, in Clockwork */
NC_("level", "That is the end of side A, and you never needed a pencil.");
/* TRANSLATORS: the hint of “Gumballs”, in Clockwork */
NC_("level", "One penny, every gumball in the machine, and a prize. What could go wrong?");
/* TRANSLATORS: the nudge of “Gumballs”, in Clockwork */
NC_("level", "Where will the gumballs land, and what could keep them out of the prize chute?");
/* TRANSLATORS: the method of “Gumballs”, in Clockwork */
NC_("level", "First take the diamonds in the two trees and on the floor, on both sides of the chute. Push the loose round block left until it is under the soft block. Eat that from the side, step away, and take the top three diamonds when the rockies have gone. Last, push the round block aside and go down the chute.");
/* TRANSLATORS: the congratulation of “Gumballs”, in Clockwork */
NC_("level", "All those gumballs for one penny. Do not tell the shopkeeper.");
/* TRANSLATORS: the hint of “The Alchemist”, in Clockwork */
NC_("level", "Three flasks, three stoppers, and no recipe. Do try not to spill anything.");
/* TRANSLATORS: the nudge of “The Alchemist”, in Clockwork */
NC_("level", "Follow the pipes: when a flask is emptied, where do its rockies end up?");
/* TRANSLATORS: the method of “The Alchemist”, in Clockwork */
NC_("level", "Eat the soft block under the left flask from the side, step back, and take the flask's diamonds when it is empty. Do the same with the right flask, which refills the left one. The middle flask comes last, because it refills the right one.");
/* TRANSLATORS: the congratulation of “The Alchemist”, in Clockwork */
NC_("level", "Not a speck of gold. You will have to make do with diamonds.");
/* TRANSLATORS: the hint of “Woodpeckers”, in Clockwork */
NC_("level", "Two birds, four stacks of acorns, and not a peck of work being done.");
/* TRANSLATORS: the nudge of “Woodpeckers”, in Clockwork */
NC_("level", "A bouncer knocks whatever it meets, so where would it meet acorns at both ends?");
/* TRANSLATORS: the method of “Woodpeckers”, in Clockwork */
NC_("level", "Get under each bouncer and push it up its trunk, until it is level with the lowest rockies. Go back down, and up through the door in the middle. Wait while the bouncers knock all the rockies out, then climb into each tree for its diamonds.");
/* TRANSLATORS: the congratulation of “Woodpeckers”, in Clockwork */
NC_("level", "Knock, knock. Who is there? Nobody: they have all dropped out.");
/* TRANSLATORS: the hint of “Circle Line”, in Clockwork */
NC_("level", "Severe delays on all three lines. Passengers may not cross the trains.");
/* TRANSLATORS: the nudge of “Circle Line”, in Clockwork */
NC_("level", "A train that stands still is a wall, but what about one that is going round?");
/* TRANSLATORS: the method of “Circle Line”, in Clockwork */
NC_("level", "Push the block at the bottom left one square left, step back, and cross the moving train to the doors at the top. At the bottom right of the second line, push the anti-clocker one square left, then take the diamond above it and step aside. Collect this ring's diamonds before you go in by the next doors. Take the diamond that holds the last train, step aside, and dart through its gaps for the rest.");
/* TRANSLATORS: the congratulation of “Circle Line”, in Clockwork */
NC_("level", "A good service is now running on all lines. Thank you for minding the gap.");
/* TRANSLATORS: the hint of “Thar She Blows”, in Clockwork */
NC_("level", "The whale is about to sneeze, and what goes up must go somewhere.");
/* TRANSLATORS: the nudge of “Thar She Blows”, in Clockwork */
NC_("level", "The spout will split at the point of the cloud, so what would send each half outwards?");
/* TRANSLATORS: the method of “Thar She Blows”, in Clockwork */
NC_("level", "Push the loose clocker up to the row under the cloud, then along it as far as the cloud's point. Do the same with the loose anti-clocker on the right. Eat the soft block in the blowhole from above, then step up twice and out through a door. When the whale is empty, go down for the diamonds.");
/* TRANSLATORS: the congratulation of “Thar She Blows”, in Clockwork */
NC_("level", "Bless you! She has been holding that in since Tuesday.");
/* TRANSLATORS: the hint of “Spaghetti Junction”, in Clockwork */
NC_("level", "Three elephants, endless spaghetti, and no table manners at all.");
/* TRANSLATORS: the nudge of “Spaghetti Junction”, in Clockwork */
NC_("level", "What turns the spaghetti up each trunk, and where would it go otherwise?");
/* TRANSLATORS: the method of “Spaghetti Junction”, in Clockwork */
NC_("level", "An anti-clocker stands below and to the left of each trunk. Push each one down into the blacky, take the diamond beside you, and leave by the door. If a queue of sliders is in your way, push through it sideways. When the trunks are empty, go up each one for its two diamonds, and stop short of the blacky.");
/* TRANSLATORS: the congratulation of “Spaghetti Junction”, in Clockwork */
NC_("level", "Three clean plates, and hardly any sauce on the ceiling.");
/* TRANSLATORS: the hint of “Dot To Dot”, in Clockwork */
NC_("level", "Join the dots to see the picture. Oh dear: four of them have rolled away.");
/* TRANSLATORS: the nudge of “Dot To Dot”, in Clockwork */
NC_("level", "The line must turn wherever there is a diamond now, so what must be in place before you start it?");
/* TRANSLATORS: the method of “Dot To Dot”, in Clockwork */
NC_("level", "Take each of the four diamonds in the open, and push a piece from the top row to the square just beyond it. From left to right: an anti-clocker above the first, a clocker below the second, a clocker right of the third, and an anti-clocker right of the fourth. Only then go through the two doors at the bottom left, which starts the sliders. Follow them up and down their winding passage to the last diamond.");
/* TRANSLATORS: the congratulation of “Dot To Dot”, in Clockwork */
NC_("level", "It is a dog! Or possibly a table. Either way, it goes on the fridge.");
/* TRANSLATORS: the hint of “Invaders”, in Clockwork */
NC_("level", "They come from above, and the shields were bought from the lowest bidder.");
/* TRANSLATORS: the nudge of “Invaders”, in Clockwork */
NC_("level", "When a shield's timer goes, its shots fall on a diamond, unless something turns them aside.");
/* TRANSLATORS: the method of “Invaders”, in Clockwork */
NC_("level", "Push a clocker or an anti-clocker sideways into the column under each upper timer, so that the shots turn towards the blackies. Start with the smallest number: the top clocker two squares right, then the top anti-clocker three left. Next push the other clocker three right, and the other anti-clocker two left. Take each pair of diamonds when the timer over it has gone.");
/* TRANSLATORS: the congratulation of “Invaders”, in Clockwork */
NC_("level", "The Earth is saved. Insert a coin to save it again.");
/* TRANSLATORS: the hint of “The Stoker”, in Clockwork */
NC_("level", "The bilge is full, the fire is hungry, and the stoker never looks ahead.");
/* TRANSLATORS: the nudge of “The Stoker”, in Clockwork */
NC_("level", "When the two timers have gone, what will turn the bouncer back before he reaches the blacky?");
/* TRANSLATORS: the method of “The Stoker”, in Clockwork */
NC_("level", "Be quick: push the clocker under the left funnel one square right. Go over the funnels, and push the anti-clocker under the right one a square left. Now the bouncer has coal to kick, and bails out the rockies while you take the diamonds on the left. Eat your way under the ship, and go in when the timer in its keel has gone. Climb through the empty bilge, and follow the rockies' way out to the flag.");
/* TRANSLATORS: the congratulation of “The Stoker”, in Clockwork */
NC_("level", "The bilge is dry, and the stoker is only slightly singed.");
/* TRANSLATORS: the hint of “Ghost Train”, in Clockwork */
NC_("level", "The ride opens shortly. The ghosts would follow you anywhere, dear things.");
/* TRANSLATORS: the nudge of “Ghost Train”, in Clockwork */
NC_("level", "The train can keep the ghosts from turning back, but where must you stand to draw them on?");
/* TRANSLATORS: the method of “Ghost Train”, in Clockwork */
NC_("level", "Before the timer goes, push the loose clocker three squares left, then push the block one square left and step back. Stay outside and draw the beasts along ahead of the train: wait on the far right, then on the left of the house, then above its right side. When the blacky has swallowed all three and the train has gone, take the diamond in the siding. Then follow the track for the rest.");
/* TRANSLATORS: the congratulation of “Ghost Train”, in Clockwork */
NC_("level", "Please keep your arms, legs and ectoplasm inside the carriage.");
/* TRANSLATORS: the hint of “Blue Touch Paper”, in Clockwork */
NC_("level", "A sky full of stars, three rockets, and a fuse that is much too short.");
/* TRANSLATORS: the nudge of “Blue Touch Paper”, in Clockwork */
NC_("level", "The rockets will bury the diamonds in the sky, so what could hold up the fuse for a while?");
/* TRANSLATORS: the method of “Blue Touch Paper”, in Clockwork */
NC_("level", "Push the timer with the biggest number one square right, then up into the fuse's row. Take the diamond at the end of the fuse from below, and run up through the door. Collect every diamond in the sky before the timer goes. When the rockets have flown, go down into each one for the rest.");
/* TRANSLATORS: the congratulation of “Blue Touch Paper”, in Clockwork */
NC_("level", "Ooh! Aah! And you still have both your eyebrows.");
/* TRANSLATORS: the hint of “Pile Drivers”, in Clockwork */
NC_("level", "Three hammers, all very keen. Nobody has told them when to stop.");
/* TRANSLATORS: the nudge of “Pile Drivers”, in Clockwork */
NC_("level", "Trace the path that the sliders will need: how deep must each hammer drive its anti-clocker?");
/* TRANSLATORS: the method of “Pile Drivers”, in Clockwork */
NC_("level", "First take every diamond that you can reach, except the one that holds the sliders. Push a block into each hammer's column, two rows lower than the nearest free-standing anti-clocker on its left. Eat each hammer's soft block from the side, and let it drive its anti-clocker down to the block. Only then go through the two doors at the bottom left, which starts the sliders, and follow them along the tunnel.");
/* TRANSLATORS: the congratulation of “Pile Drivers”, in Clockwork */
NC_("level", "Three piles, all dead level. The foreman has fainted.");
/* TRANSLATORS: the hint of “Abominable”, in Clockwork */
NC_("level", "Four yetis, wide awake, and it is long past their bedtime. It looks like snow.");
/* TRANSLATORS: the nudge of “Abominable”, in Clockwork */
NC_("level", "Snow fills a cave from the bottom, so where should the yetis be when it falls?");
/* TRANSLATORS: the method of “Abominable”, in Clockwork */
NC_("level", "Stand under the middle of the cave until all four beasts are on its floor. Push the block on the left one square left, and hurry back to keep them there. The sliders leave, and rockies fall until the beasts are buried. Then go in by the door on the left, and take the diamonds in the roof and those outside.");
/* TRANSLATORS: the congratulation of “Abominable”, in Clockwork */
NC_("level", "Sleep tight, yetis. See you in the spring.");
/* TRANSLATORS: the hint of “Three, Six, Nine”, in Clockwork */
NC_("level", "Three trains, one way out, and a clock that waits for nobody.");
/* TRANSLATORS: the nudge of “Three, Six, Nine”, in Clockwork */
NC_("level", "The timers tell you the order, so what will turn each train towards twelve o'clock?");
/* TRANSLATORS: the method of “Three, Six, Nine”, in Clockwork */
NC_("level", "Push the anti-clocker beside you one square down, to turn the train from the right upwards. Push the clocker below one square right, to clear the way for the train from the bottom. Once the first train has gone, push the anti-clocker down again, and the clocker two squares up for the train from the left. Take the diamonds in each tunnel when it is empty.");
/* TRANSLATORS: the congratulation of “Three, Six, Nine”, in Clockwork */
NC_("level", "Right on time, three times running. The cuckoo is out of a job.");
/* TRANSLATORS: the hint of “Breakfast Machine”, in Clockwork */
NC_("level", "Tea and toast at a single tap, says the inventor. It has never worked yet.");
/* TRANSLATORS: the nudge of “Breakfast Machine”, in Clockwork */
NC_("level", "Two things are out of place: what is under the teapot, and where will the sliders over the toast go?");
/* TRANSLATORS: the method of “Breakfast Machine”, in Clockwork */
NC_("level", "Take the three diamonds on the floor, and push the block two squares right, from under the gap. Go round by the right and over the top, taking the flower's diamond. Push the anti-clocker one square right and one up, then push the bouncer one square left. When the tea has poured and the toast has popped, take the diamonds that they leave.");
/* TRANSLATORS: the congratulation of “Breakfast Machine”, in Clockwork */
NC_("level", "Tea and toast, and it took only the whole kitchen. Now, who is washing up?");
/* TRANSLATORS: the hint of “Second Wind”, in Wits' End */
NC_("level", "This trombone has one note left in it. Do not let it die away.");
/* TRANSLATORS: the nudge of “Second Wind”, in Wits' End */
NC_("level", "Only a slider can get round the bend in the bell, so how can one clocker make it face the other way?");
/* TRANSLATORS: the method of “Second Wind”, in Wits' End */
NC_("level", "Put the clocker in the lone slider’s row, so that it will turn the slider up under the floating note, and free the slider. Move the clocker to just left of the note, one row above the bell’s pipe, and push the slider off the edge of the note towards it. The slider goes down the bell and will catch the pair at the top, whose diamonds you can now take. Only then push the clocker down the hole in the slide, and take the diamonds there. The mouthpiece comes last.");
/* TRANSLATORS: the congratulation of “Second Wind”, in Wits' End */
NC_("level", "The first note ever to be taken back. Other trombonists, please copy.");
/* TRANSLATORS: the hint of “Rising Sap”, in Wits' End */
NC_("level", "The sap must fall in autumn and rise in spring. Rockies only do autumn.");
/* TRANSLATORS: the nudge of “Rising Sap”, in Wits' End */
NC_("level", "The trunk must be nearly empty for one diamond and then stop the slider, so where could you keep some rockies meanwhile?");
/* TRANSLATORS: the method of “Rising Sap”, in Wits' End */
NC_("level", "First push three rockies out of the trunk along the branches, each with room for you to get behind it: one to the right, far enough not to roll back, and two to the left. Go down and push four more out at the foot, right and left in turn, into the blackies. Climb down the trunk for its diamond. Push the three saved rockies back in, and only then take the diamond under the sliders. Finish in the hollow on the left.");
/* TRANSLATORS: the congratulation of “Rising Sap”, in Wits' End */
NC_("level", "Put something by for the winter. Any squirrel could have told you.");
/* TRANSLATORS: the hint of “Friendly Fire”, in Wits' End */
NC_("level", "One torpedo, a stowaway, and a hatch that will slam behind you.");
/* TRANSLATORS: the nudge of “Friendly Fire”, in Wits' End */
NC_("level", "A slider sent down the periscope would fall one square too far, so what on board could fill it?");
/* TRANSLATORS: the method of “Friendly Fire”, in Wits' End */
NC_("level", "Put the anti-clocker in the torpedo’s row and free the torpedo, so that it lands on the flat rock. Put the clocker over the right-hand hole in the sea bed, one row higher than the periscope’s mouth. Lead the beast from outside: left along the keel, up to the left-hand door, and up the periscope. Then stand under the keel until it sticks in the pit. Push the torpedo left into the other hole: it comes round, lands on the beast, and will catch the five sliders. Clear the boat, and visit the chest last.");
/* TRANSLATORS: the congratulation of “Friendly Fire”, in Wits' End */
NC_("level", "A direct hit on your own boat. The stowaway has been promoted to ballast.");
/* TRANSLATORS: the hint of “Thick As Thieves”, in Wits' End */
NC_("level", "Open the vault, and the alarm locks the bank. This needs a man on the inside.");
/* TRANSLATORS: the nudge of “Thick As Thieves”, in Wits' End */
NC_("level", "Standing in the vault’s doorway you can move just one sticker, so how could it pass the word along to the others?");
/* TRANSLATORS: the method of “Thick As Thieves”, in Wits' End */
NC_("level", "Fish the horizontal sticker out of its pit with the vertical one, and push it under the vault to the left room (a vertical sticker passing there would draw the bolt and raise the alarm). Push it down from the nook below the vault’s door, draw the second vertical sticker out of the wall with it, and use that one to pull the block. Take the three diamonds that they hid. Put this vertical sticker two squares below the vault’s door, with the horizontal one right under it, and do not step two squares from either in line with its sticky sides. Go back by the low door, and push the first sticker along the ceiling until it is one square short of lying under the bolt. Go round by the top passage and stand in the vault’s door: each sticker draws the next, and the last draws the bolt.");
/* TRANSLATORS: the congratulation of “Thick As Thieves”, in Wits' End */
NC_("level", "A wink to one, a nod to the next, and the whole gang stuck together.");
/* TRANSLATORS: the hint of “Say When”, in Wits' End */
NC_("level", "Two holes want cement, and this mixer has no off switch. Or has it?");
/* TRANSLATORS: the nudge of “Say When”, in Wits' End */
NC_("level", "How many sliders does each passage need across it, and how many would be too many?");
/* TRANSLATORS: the method of “Say When”, in Wits' End */
NC_("level", "Push the loose anti-clocker to the mouth of the hole in the long pipe, but not into the pipe. Take the diamond in front of the shooter, let one slider reach the end of the pipe, and then push the anti-clocker in. Wait over the shooter, and when the second slider has gone down the chute, push the shooter into the blacky. Now the sliders in the cab and in the chassis will both be caught, so take their diamonds. Last, follow the pipe from where the shooter was, and go down the chute.");
/* TRANSLATORS: the congratulation of “Say When”, in Wits' End */
NC_("level", "Not a drop too much. You may write your name in it.");
/* TRANSLATORS: the hint of “Uphill Struggle”, in Wits' End */
NC_("level", "The stone seals the way down in two seconds, and it looks like rain.");
/* TRANSLATORS: the nudge of “Uphill Struggle”, in Wits' End */
NC_("level", "What would slow the stone down if it were underneath and wanted to get up to you, and what could catch three raindrops at once?");
/* TRANSLATORS: the method of “Uphill Struggle”, in Wits' End */
NC_("level", "Use the sticker to pull the block just one square, so that the beast can get down into the tunnel but not out to you. Walk round the outside, down, under the mountain and up the far side, pausing for the beast, until it is in the shaft below the rocky. From now on stay high. Come back over the cloud, pull the block right out and take the diamond in the den. Push the sticker up, over the cloud and down the far side, and leave it under the middle raindrop, where it will catch all three. With the beast at the top of its shaft, go in by the door and take the diamond there. The beast holds the rocky back while you clear the cloud and go down through the mountain. Step out under the rain, and go left through the doors to the last diamond.");
/* TRANSLATORS: the congratulation of “Uphill Struggle”, in Wits' End */
NC_("level", "One must imagine the gnasher happy.");
/* TRANSLATORS: the hint of “Flying Circus”, in Wits' End */
NC_("level", "Three pilots, three pylons, all left turns. And you will be below ground.");
/* TRANSLATORS: the nudge of “Flying Circus”, in Wits' End */
NC_("level", "Three lefts make a right, but that takes every clocker, so how could the other two pilots use the same three?");
/* TRANSLATORS: the method of “Flying Circus”, in Wits' End */
NC_("level", "All three pilots must land in the pit, to stop the slider beside it. The one from the tunnel must loop the loop on all three clockers and dive down the left-hand hole. Put one clocker in the tunnel’s row, a column left of the middle hole, where it also turns the right-hand slider down that hole. Put another a column further left, in the second row from the top. Put the last in the third row, a column left of the left-hand hole. Push the round block to the top row, above the middle hole: the rocky will drop a row, turn three times and find the right-hand hole. Go through the door and launch each pilot by taking its diamond and stepping back. When they have filled the pit, take the diamond beside it, and go down and round to the last.");
/* TRANSLATORS: the congratulation of “Flying Circus”, in Wits' End */
NC_("level", "All down in one piece, and only one of them feels sick.");
/* TRANSLATORS: the hint of “Hats Off”, in Wits' End */
NC_("level", "Two hats, one head, and no hands. A gentleman needs a valet.");
/* TRANSLATORS: the nudge of “Hats Off”, in Wits' End */
NC_("level", "Both sliders are needed on the left, so what could hold them level with the passage while someone else pushes?");
/* TRANSLATORS: the method of “Hats Off”, in Wits' End */
NC_("level", "Push the bouncer up into the top passage, and take the diamond under the two sliders. When the bouncer is on the right, step down to just below the passage, so that it knocks one slider off your head. Step down once more, and let it knock that slider into the small hole. When it is on the right again, push the other slider up into its way, and let it drive that one over the first and down the shaft. Now take the diamond at the bottom left, and go down through the two doors.");
/* TRANSLATORS: the congratulation of “Hats Off”, in Wits' End */
NC_("level", "Now that is what we call using your head.");
/* TRANSLATORS: the hint of “Fossil Record”, in Wits' End */
NC_("level", "Four rockies, a crack five deep, and one must get across. It doesn't add up.");
/* TRANSLATORS: the nudge of “Fossil Record”, in Wits' End */
NC_("level", "If one rocky has to get across the crack, what else is there to fill it with?");
/* TRANSLATORS: the method of “Fossil Record”, in Wits' End */
NC_("level", "Go round to the gallery and wait in the shaft just above the block until both beasts are at the bottom of the crack, then go up and push the rocky in on top of them. Go round below and push the block to the top of its shaft, as a bridge. Put two more rockies in the crack, open the far shaft from above, and push the last rocky up to its edge. Push the block back down and along to the foot of that shaft, drop the rocky on it, and push the rocky right, into the slider’s row. Clear the cellar, and leave the sky for last.");
/* TRANSLATORS: the congratulation of “Fossil Record”, in Wits' End */
NC_("level", "In sixty million years, somebody will be thrilled to find those two.");
/* TRANSLATORS: the hint of “Pegging Out”, in Wits' End */
NC_("level", "Two socks for the far end of the line, and only one peg left in the bag.");
/* TRANSLATORS: the nudge of “Pegging Out”, in Wits' End */
NC_("level", "What else could hold a slider up over the shaft while you move the peg, and how many can it hold at once?");
/* TRANSLATORS: the method of “Pegging Out”, in Wits' End */
NC_("level", "Push the hanging slider off to the right, fish the other out of the shorts with the sticker, and bring it over the first hole with the sticker above the hole. With the sticker out of the way, take the diamond in the shorts. Hang the leading slider over the second hole in the same way. Only then go down the first hole and free the rising slider, which props it up, and take the diamond that was under it. Use the sticker to lift the other slider one square, and push it on top of the first. Move the sticker over the lower blacky, and push the top slider across, then the bottom one. Drop both down the last hole, where they will catch the slider by the doors, then push that one in and go round.");
/* TRANSLATORS: the congratulation of “Pegging Out”, in Wits' End */
NC_("level", "A good drying day, and not one odd sock. That has never happened before.");
/* TRANSLATORS: the hint of “The Thirsty Crow”, in Wits' End */
NC_("level", "The crow in the fable had pebbles. This one has to use what it can find.");
/* TRANSLATORS: the nudge of “The Thirsty Crow”, in Wits' End */
NC_("level", "How many things must be in the jug to stop the slider that crosses it, and which must go in first?");
/* TRANSLATORS: the method of “The Thirsty Crow”, in Wits' End */
NC_("level", "Go in between the crow’s legs. Draw the left slider out of its nook with the sticker, and park it under the ceiling, beside the shaft that leads up. Push the sticker well aside before you enter the nook, or it will follow and shut you in. Use the sticker to hold the other slider just one square down, and wait under the jug until both beasts are in it. Send the first slider up the shaft, then tow the second out and send it too, waiting between the legs after each so that the beasts stay down, until the pile is four high. Only now go through the three doors and push the horizontal sticker down: the pile stops the slider that it held. Go round the bottom and handle of the jug, and leave the beasts’ den for last.");
/* TRANSLATORS: the congratulation of “The Thirsty Crow”, in Wits' End */
NC_("level", "Moral: little by little does the trick, if half of it walks in by itself.");
/* TRANSLATORS: the hint of “Meeting Halfway”, in Wits' End */
NC_("level", "The shaft has no floor and no roof. What could a slider possibly rest on?");
/* TRANSLATORS: the nudge of “Meeting Halfway”, in Wits' End */
NC_("level", "If two sliders can hold each other up anywhere in the shaft, who decides where they meet?");
/* TRANSLATORS: the method of “Meeting Halfway”, in Wits' End */
NC_("level", "Push the block up until it fills the hole in the floor of the upper passage, and push the upper slider over it into the main shaft, where it lands on the diamond. Push the block down until it fills the hole in the roof of the lower passage, and push the lower slider under it into the main shaft too. Take that diamond from the right, so that you stand between the two. Push down three squares, until you are level with the slider that points left, and step out to the left: the pair meet in its way. Leave by the top of the shaft, take the diamond on the right, and come back down the shaft and round the pair for the last one.");
/* TRANSLATORS: the congratulation of “Meeting Halfway”, in Wits' End */
NC_("level", "Stalactite, meet stalagmite. That usually takes ten thousand years.");
/* TRANSLATORS: the hint of “Stony Stare”, in Wits' End */
NC_("level", "Whatever she looks at stops dead. How will the sword get past her eyes?");
/* TRANSLATORS: the nudge of “Stony Stare”, in Wits' End */
NC_("level", "An eye that is holding something can catch nothing more, so what will you give to each of the four?");
/* TRANSLATORS: the method of “Stony Stare”, in Wits' End */
NC_("level", "The sword is the slider on the far left. Push the block into its row and along towards it, so that the snake’s sticker takes the block before it sees you. Then put the anti-clocker in that row, just right of the shaft. Go through the doors for the diamonds in the left eye and the forehead, and on to the one that frees the beasts. Keep high and to the left until they are back in their den, then drop the top slider, which blinds the sticker in the forehead. Take the right eye’s diamond by its doors. Wait on the far right, level with the long passage, until that eye holds a beast. Go through the door beside the sword, and wait just below its diamond until the left eye holds the other. Only now release the sword, which flies past every eye and keeps the last passage open. Go round by the bottom.");
/* TRANSLATORS: the congratulation of “Stony Stare”, in Wits' End */
NC_("level", "She never could stand the sight of her own hair.");
/* TRANSLATORS: the hint of “Pelican Crossing”, in Wits' End */
NC_("level", "Neither sticker can turn a corner. Not on its own, anyway.");
/* TRANSLATORS: the nudge of “Pelican Crossing”, in Wits' End */
NC_("level", "Wherever you are about to leave one sticker, where must the other be to draw it on?");
/* TRANSLATORS: the method of “Pelican Crossing”, in Wits' End */
NC_("level", "Fish the trapped sticker out with the free one, and take its diamond. Push the vertical one to the end of the beak, take the diamond in the pouch, and fetch it back with the horizontal one. Push the horizontal one down the right of the two joined shafts, then the vertical one down the left, so that it is drawn in over the slider. Go round through the doors for both diamonds, and draw the pair out into the belly. There the vertical sticker pulls the bottom block, and draws its partner down level with the other block. Take that diamond last, or the sticker may follow you in.");
/* TRANSLATORS: the congratulation of “Pelican Crossing”, in Wits' End */
NC_("level", "Swallowed whole, and arm in arm. Kindly settle the bill.");
/* TRANSLATORS: the hint of “Beaver Dam”, in Wits' End */
NC_("level", "Three logs, a geyser under the lodge, and a blacky that always takes two.");
/* TRANSLATORS: the nudge of “Beaver Dam”, in Wits' End */
NC_("level", "It takes three things to fill the channel as far as the geyser, so what else could the blacky swallow first, and who else could do the filling?");
/* TRANSLATORS: the method of “Beaver Dam”, in Wits' End */
NC_("level", "Push the three rockies into the river behind the soft block, starting with the gap nearest to it. Push the square block into the river downstream of it. Go right along the bottom, up the far side and left along the top, pausing for the beast, until it has left its den and followed you to the end of the channel. Stay to its left from now on. Eat the soft block, push the square one into the blacky, and step smartly up through the door: while the blacky is full, one rocky waits and two roll past. When they have packed in behind the beast, take the diamond by the sliders, and go in by the passage above it, over the dam and up into the lodge.");
/* TRANSLATORS: the congratulation of “Beaver Dam”, in Wits' End */
NC_("level", "The beaver took the strain, and you took the diamonds. That's management.");
/* TRANSLATORS: the hint of “Say Cheese”, in Wits' End */
NC_("level", "The trap is here, the mice are there, and you must be somewhere else.");
/* TRANSLATORS: the nudge of “Say Cheese”, in Wits' End */
NC_("level", "The slider must cross the hole that you will need afterwards, so what could fill it for just a while?");
/* TRANSLATORS: the method of “Say Cheese”, in Wits' End */
NC_("level", "Push the timer down the shaft into the hole, and fetch the diamond from the trap. Go in by the door on the left and push the slider over the timer, to four squares short of the next shaft. When the timer has gone, free the bouncer, push it down into the slider’s passage, and hurry down through the hole. Take the diamond under the two sliders, and wait on the left until all three beasts are in the trap and the bouncer has sprung it. Then take the diamond at the bottom right, let the sliders drain, and go up through the beasts’ passage.");
/* TRANSLATORS: the congratulation of “Say Cheese”, in Wits' End */
NC_("level", "You built a better mousetrap. Expect a path to your door.");
/* TRANSLATORS: the hint of “Exact Change”, in Wits' End */
NC_("level", "One coin, three bends, and nobody to turn it. No refunds.");
/* TRANSLATORS: the nudge of “Exact Change”, in Wits' End */
NC_("level", "At each bend, which of you two should bring the coin, and which should be waiting for it?");
/* TRANSLATORS: the method of “Exact Change”, in Wits' End */
NC_("level", "Push the bouncer down into the upper passage, and drop the round block in on its right. Run round by the door on the right, wait in the right-hand nook until the block is delivered, and push it down just one square. From the left-hand nook, push the bouncer down to the lower passage, then drop the block in on its left. When the bouncer has passed you, take the diamond by the blacky, duck back, and let it fall in. Push the block back under the sliders, take the diamond beside them, and go round to the tray.");
/* TRANSLATORS: the congratulation of “Exact Change”, in Wits' End */
NC_("level", "The penny has dropped, and you never once kicked the machine.");
/* TRANSLATORS: the hint of “Ding Dong Bell”, in Wits' End */
NC_("level", "The bucket sinks one square too deep. What else could go down the well?");
/* TRANSLATORS: the nudge of “Ding Dong Bell”, in Wits' End */
NC_("level", "What could the slider land on that would keep it level with the window, and later climb out by itself?");
/* TRANSLATORS: the method of “Ding Dong Bell”, in Wits' End */
NC_("level", "Climb the left side, no higher than the eaves, to coax the beast over to the well, go down until it is at the bottom, and release the slider on top of it. Rob its basket, pull the clocker out with the sticker, and put it on the cellar floor just past the ledge, with the other one a row higher, just past the tower’s shaft. Pull the slider into the window, and lead the beast home from the right-hand shaft. Pull the slider right out and take the diamond in the well. Push the slider down off the ledge on to the clocker: it flies up the tower and keeps the belfry open.");
/* TRANSLATORS: the congratulation of “Ding Dong Bell”, in Wits' End */
NC_("level", "Who put her in? Who pulled her out? She knows, and she will not forget.");
/* TRANSLATORS: the hint of “Player Piano”, in Wits' End */
NC_("level", "A piece for four hands, with one wrong note. Who will play while you dance?");
/* TRANSLATORS: the nudge of “Player Piano”, in Wits' End */
NC_("level", "The sticker lifts one slider at a time, so who could move it on, and what will fly out when the upper gate opens?");
/* TRANSLATORS: the method of “Player Piano”, in Wits' End */
NC_("level", "Push the sticker under the bouncer, then lure it slowly down two squares, so that the bouncer follows. Push the sticker right as far as it goes, which lifts the wrong note out of the beast’s box. Push the bouncer down the shaft into the long passage; if it slips aside, catch it as it comes back. Lure the sticker up out of its corner, push it left to the shaft, and start it down. When the bouncer is left of the shaft, push the sticker all the way down, and leave sideways by the door. Go round to the first slider, and pass when it is lifted. Wait at the left end of the keyboard until the beast has gone through the upper gate and it has shut. Take the keyboard’s diamond, pass the last slider when it is lifted, and go round to the top.");
/* TRANSLATORS: the congratulation of “Player Piano”, in Wits' End */
NC_("level", "Three notes, perfect timing, and the only critic locked in his box.");
/* TRANSLATORS: the hint of “Dragon Keep”, in Wits' End */
NC_("level", "One shot from the cannon, one dragon, one dash. In what order, and what for?");
/* TRANSLATORS: the nudge of “Dragon Keep”, in Wits' End */
NC_("level", "The dragon has to get in front of the rocky, so what would catch it on the way, and what else could that catch first?");
/* TRANSLATORS: the method of “Dragon Keep”, in Wits' End */
NC_("level", "Pull out the anti-clocker above the cannon with the sticker, and push it into the line of fire, so that a shot turns down the shaft. Push it on after just one, which fills the trap in the dungeon floor. Lure the beast out from the far left, and lead it from the battlements past the trap and up into the rocky’s lane. Keep to the left while you rob its den. When it is close to the rocky, go into the keep: it will hold the rocky back until you are through.");
/* TRANSLATORS: the congratulation of “Dragon Keep”, in Wits' End */
NC_("level", "The dragon held the door for you. They leave that out of the ballads.");
/* TRANSLATORS: the hint of “Strike a Light”, in Short Fuses */
NC_("level", "Take the match, touch a bomb and run! When no bomb is left, leave the board.");
/* TRANSLATORS: the nudge of “Strike a Light”, in Short Fuses */
NC_("level", "One bomb sets off all that it touches, so where does this big one's fuse end?");
/* TRANSLATORS: the method of “Strike a Light”, in Short Fuses */
NC_("level", "Go up and take the match. Walk into the bomb at the end of the fuse to light it, and go back at least two squares. When the fire is out, go in where the fuse was, and leave by the gap at the bottom.");
/* TRANSLATORS: the hint of “Keystone”, in Short Fuses */
NC_("level", "One match, and an arch in two halves. You can push only with empty hands.");
/* TRANSLATORS: the nudge of “Keystone”, in Short Fuses */
NC_("level", "What is missing from the top of the arch, and should you see to it before or after you take the match?");
/* TRANSLATORS: the method of “Keystone”, in Short Fuses */
NC_("level", "Leave the match for now. Push the loose bomb two squares right, then up into the gap at the top of the arch. Take the match, light the foot of the arch and stand two squares clear. Leave through the burnt fence on either side.");
/* TRANSLATORS: the hint of “Windfalls”, in Short Fuses */
NC_("level", "Three ripe apples. You can dig through earth, but a bomb cannot.");
/* TRANSLATORS: the nudge of “Windfalls”, in Short Fuses */
NC_("level", "Which hole in the ground is each apple meant for, and what is in its way?");
/* TRANSLATORS: the method of “Windfalls”, in Short Fuses */
NC_("level", "Dig away the earth below the left and right bombs, and push each from above to the bottom of the hole beneath it. Clear a way for the top bomb, push it two squares right, then down into the last hole. Take the match, light one of them and step well back. Walk off either side.");
/* TRANSLATORS: the hint of “Bullseye”, in Short Fuses */
NC_("level", "Three fences, three bombs. A blast burns all eight squares around it.");
/* TRANSLATORS: the nudge of “Bullseye”, in Short Fuses */
NC_("level", "Each fence needs a bomb of its own, so where will the spare ones be when you light the first?");
/* TRANSLATORS: the method of “Bullseye”, in Short Fuses */
NC_("level", "Push the left bomb one square in and the top one up against the inner fence, then light the top one with the nearest match. Push a second bomb through the gap to the next fence, keep the third two squares away, and fetch the match on the right to light the second. Dig a way up, and push the last bomb to the outer fence at the top. Light it with the match on the far left, and leave by the gap.");
/* TRANSLATORS: the hint of “Lift-off”, in Short Fuses */
NC_("level", "The countdown has begun! Fire burns whatever is near it, matches and you too.");
/* TRANSLATORS: the nudge of “Lift-off”, in Short Fuses */
NC_("level", "One bomb will be left when the engines have fired, so what must you rescue first?");
/* TRANSLATORS: the method of “Lift-off”, in Short Fuses */
NC_("level", "Go left at once for the match, then down a square, clear of the engines. When the fire is out, climb the middle of the rocket and light the bomb in its nose. Step two squares back, wait, and leave by the top.");
/* TRANSLATORS: the hint of “Red Herring”, in Short Fuses */
NC_("level", "A match, and a bomb right in front of it. Something smells fishy.");
/* TRANSLATORS: the nudge of “Red Herring”, in Short Fuses */
NC_("level", "You cannot avoid the first match, so which bomb is of no use to any other?");
/* TRANSLATORS: the method of “Red Herring”, in Short Fuses */
NC_("level", "Take the first match, go round the bomb ahead, and light the lone bomb by the fish's eye. With empty hands, push the middle bomb two squares left, where it joins the back to the belly. Take the second match, light the chain and stand in the middle. Leave by the mouth.");
/* TRANSLATORS: the hint of “Eight Legs”, in Short Fuses */
NC_("level", "Eight legs and two matches. The spider likes those odds.");
/* TRANSLATORS: the nudge of “Eight Legs”, in Short Fuses */
NC_("level", "A blast reaches the corners too, so how many legs can one bomb touch?");
/* TRANSLATORS: the method of “Eight Legs”, in Short Fuses */
NC_("level", "Push one loose bomb up the middle passage until it is between the top two pairs of legs. Push the other up until it is between the bottom two pairs. Light the lower one with one match and shelter in the head, then light the upper one with the other and back down the passage. Walk off any edge.");
/* TRANSLATORS: the hint of “Many Happy Returns”, in Short Fuses */
NC_("level", "Make a wish. This cake blows out its own candle.");
/* TRANSLATORS: the nudge of “Many Happy Returns”, in Short Fuses */
NC_("level", "Each blast burns the match that you need next, so what could you do while the fuse burns?");
/* TRANSLATORS: the method of “Many Happy Returns”, in Short Fuses */
NC_("level", "Light the candle with the match beside it, then snatch the match above it and run two squares on. Go down and light the top layer, dash right for its match, and step up. Light the next layer from above its leftmost bomb, dash left for the match, and step up. Light the bottom layer, step up, and leave on the right.");
/* TRANSLATORS: the hint of “The Spare”, in Short Fuses */
NC_("level", "Three balls, two pockets, and far more matches than are good for you.");
/* TRANSLATORS: the nudge of “The Spare”, in Short Fuses */
NC_("level", "You hold only one match however many you pick up, so how many lanes can one spare bomb pay for?");
/* TRANSLATORS: the method of “The Spare”, in Short Fuses */
NC_("level", "Walk along the rows of the top and bottom bombs, sweeping up every match in both. Spend the one that you hold on the middle bomb. Push the other two right, into the pockets at the ends of their rows. Light each with one of the matches that are left, backing away along its row, and leave on the right.");
/* TRANSLATORS: the hint of “Home Is Where You Hide”, in Short Fuses */
NC_("level", "A snail is never far from home. Just as well, with a shell like this.");
/* TRANSLATORS: the nudge of “Home Is Where You Hide”, in Short Fuses */
NC_("level", "Which one square will be safe when the whole shell burns, and where is the bomb on it needed?");
/* TRANSLATORS: the method of “Home Is Where You Hide”, in Short Fuses */
NC_("level", "Follow the spiral to the middle, and push the lone bomb one square down, then right as far as it goes, into the gap in the shell. Go back out for the match in the snail's neck, and return. Light the bomb at the top of the middle room, and step down to where the lone bomb was. When the fire is out, leave between the horns.");
/* TRANSLATORS: the hint of “Firebreak”, in Short Fuses */
NC_("level", "One spark and the whole wood goes up. That sounds handier than it is.");
/* TRANSLATORS: the nudge of “Firebreak”, in Short Fuses */
NC_("level", "The last fence needs a bomb too, so which one could you take out of the chain?");
/* TRANSLATORS: the method of “Firebreak”, in Short Fuses */
NC_("level", "Push the bomb that links the two roots one square right, then take the near match and light the left root, stepping down one square. Push the spare bomb through the burnt fence, digging its way first, then up and right to the fence at the edge. Take the second match, go back and light the root that is left. Leave on the right.");
/* TRANSLATORS: the hint of “Alarm Clock”, in Short Fuses */
NC_("level", "It is about to go off, and there is no snooze button. Quick!");
/* TRANSLATORS: the nudge of “Alarm Clock”, in Short Fuses */
NC_("level", "Only half of the clock is going to burn, so how could the fire get from one hand to the other?");
/* TRANSLATORS: the method of “Alarm Clock”, in Short Fuses */
NC_("level", "At once, push the bomb beside you two squares right, so that it joins the hands, and run back to where you began. When the fire is out, dig away the earth by the fence on the right, and push the last bomb along to it. Fetch the match from the right bell, light the bomb, stand back and leave by the gap.");
/* TRANSLATORS: the hint of “Late Coupling”, in Short Fuses */
NC_("level", "The train is about to leave, and it seems to be leaving its wagon behind.");
/* TRANSLATORS: the nudge of “Late Coupling”, in Short Fuses */
NC_("level", "You cannot push until the match is gone, but need you stand and watch the fuse burn?");
/* TRANSLATORS: the method of “Late Coupling”, in Short Fuses */
NC_("level", "Take the match, go down into the cab, and light the end of the top row of bombs, where the fire has furthest to go. At once get above the loose bomb and push it one square down, so that it touches both sides of the gap. Step back up and wait. Leave along the bottom row, to the left.");
/* TRANSLATORS: the hint of “Toothpicks”, in Short Fuses */
NC_("level", "Open wide. There is something stuck between these teeth.");
/* TRANSLATORS: the nudge of “Toothpicks”, in Short Fuses */
NC_("level", "Where could one blast open the way to both matches without burning either?");
/* TRANSLATORS: the method of “Toothpicks”, in Short Fuses */
NC_("level", "Work one of the pair of bombs to just above the middle of the three bottom teeth, keep the other two rows higher, and light the first with the free match. Push the left bomb two squares right, to touch the nose, and light it with one of the freed matches. Push the last bomb down to where the bottom teeth were, beside the fence in the chin. Light it with the last match, and leave by the chin.");
/* TRANSLATORS: the hint of “Catherine Wheel”, in Short Fuses */
NC_("level", "Four gaps and three bombs. Somebody at the firework factory cannot count.");
/* TRANSLATORS: the nudge of “Catherine Wheel”, in Short Fuses */
NC_("level", "Is a ring with just one break in it still in one piece?");
/* TRANSLATORS: the method of “Catherine Wheel”, in Short Fuses */
NC_("level", "Leave the bottom gap open, and keep off the match while you shuffle the bombs round the middle. Push one bomb left and then up, beside the metal that breaks the left side. Push one up and then right, under the break at the top, and one right and then down, beside the break on the right. Take the match, light the ring, stand in the middle, and leave along a spoke.");
/* TRANSLATORS: the hint of “Broken Heart”, in Short Fuses */
NC_("level", "They say that time heals a broken heart. You have three minutes.");
/* TRANSLATORS: the nudge of “Broken Heart”, in Short Fuses */
NC_("level", "Where could you blast through the crack without burning the match on the other side?");
/* TRANSLATORS: the method of “Broken Heart”, in Short Fuses */
NC_("level", "Push the left bomb up out of its nook, then work it down to the left of the crack, two rows below the far match, and light it with the near match. Bring one of the right-hand bombs through the hole, and push it left into the gap in the heart's left side. Push the other into the matching gap on the right. Take the second match, light the left bomb from above, step up, and leave by the tip.");
/* TRANSLATORS: the hint of “Lock Picker”, in Short Fuses */
NC_("level", "No key, no hairpin, just three bombs. Try to be delicate.");
/* TRANSLATORS: the nudge of “Lock Picker”, in Short Fuses */
NC_("level", "Each shaft needs a bomb, but each is also your way round, so which must be filled last?");
/* TRANSLATORS: the method of “Lock Picker”, in Short Fuses */
NC_("level", "Push two bombs down the middle shaft, going round by the side shafts to get behind them, and park the first below the left shaft. Bring the third to the top of the middle shaft, and only then push the first up into the left one. Push the second along and up into the right shaft, go up the middle, and push the third down into it from above. Take the match, light that bomb, step up, and leave on the right.");
/* TRANSLATORS: the hint of “Three-master”, in Short Fuses */
NC_("level", "Three masts, three matches, and no room below decks to swing a cat.");
/* TRANSLATORS: the nudge of “Three-master”, in Short Fuses */
NC_("level", "Each match that you lift must be spent on a mast, so which match is most in your way?");
/* TRANSLATORS: the method of “Three-master”, in Short Fuses */
NC_("level", "Push the left bomb up a square, and the other two into the right-hand hold. Put one in the notch by the right mast, keep the other well away, and light it with the upper match. Now you can get round in the middle: put one bomb in the left notch, leave the last in the middle of the hold, and light the left one with the lower left match. Push the last bomb up into the middle notch, light it with the last match, and leave at the top left.");
/* TRANSLATORS: the hint of “Hourglass”, in Short Fuses */
NC_("level", "Three grains of sand to go, and then your time is up.");
/* TRANSLATORS: the nudge of “Hourglass”, in Short Fuses */
NC_("level", "The bombs must join the top to the heap below, so which end must you be in when the neck is plugged?");
/* TRANSLATORS: the method of “Hourglass”, in Short Fuses */
NC_("level", "Push all three loose bombs down through the neck, one at a time, moving each aside below so that you can go back up. From below, push one back up into the neck. Stand the other two one above the other, just left of the middle, so that they join it to the heap, and keep off the match until then. Light the lower one from the left, step back, and leave by a bottom corner.");
/* TRANSLATORS: the hint of “Gunpowder Plot”, in Short Fuses */
NC_("level", "Three cellars, four barrels, and Parliament upstairs. Not a word to anyone.");
/* TRANSLATORS: the nudge of “Gunpowder Plot”, in Short Fuses */
NC_("level", "There are two fences to blow and two holes in the ceiling to fill, so which cellars need the bombs?");
/* TRANSLATORS: the method of “Gunpowder Plot”, in Short Fuses */
NC_("level", "Wait for the fireworks to open the first cellar, then push its top bomb two squares down and light it, with the other two out of reach. Gather the three that are left in the second cellar, taking its own bomb back through the gap to turn it round: one below the hole in the ceiling, one low down by the next fence, and one well back. Blow that fence with the second match, push one bomb up into the hole, and take the other to the hole in the third cellar. Light either with the last match, stand back, and leave at the bottom right.");
/* TRANSLATORS: the hint of “Mole Hill”, in Burning Questions */
NC_("level", "The gardener has lit a fuse. What should a mole save from the larder?");
/* TRANSLATORS: the nudge of “Mole Hill”, in Burning Questions */
NC_("level", "Only one of the two bombs beside you can be saved, so what must you do with the other to get behind it?");
/* TRANSLATORS: the method of “Mole Hill”, in Burning Questions */
NC_("level", "At once step up, push the top bomb right and the other down, and step left. When the fire is out, push the saved bomb one up, one right, two down and two right, where it joins the front paws. Light it with the match beside the bomb in the tail, and spend the match from the nose on the hind paw. Push the tail’s bomb two squares left, and light it with the match that it hid. Leave by the top.");
/* TRANSLATORS: the congratulation of “Mole Hill”, in Burning Questions */
NC_("level", "You made a crater out of a molehill.");
/* TRANSLATORS: the hint of “Deadly Toadstool”, in Burning Questions */
NC_("level", "The cap is already sizzling. Is any part of this one worth picking?");
/* TRANSLATORS: the nudge of “Deadly Toadstool”, in Burning Questions */
NC_("level", "A bomb must reach the gills on the right, so where is there room to get underneath it?");
/* TRANSLATORS: the method of “Deadly Toadstool”, in Burning Questions */
NC_("level", "At once go three left, push the bomb below you down, and step right. Push it one square left, and spend the upper match on the foot of the stalk. Push the far left bomb up to the fence, and light it with the other match in the stalk. Push the saved bomb one right and three down, go round it, and push it four up and, after digging, five right. Light it with the match from behind the fence, and leave by the foot.");
/* TRANSLATORS: the congratulation of “Deadly Toadstool”, in Burning Questions */
NC_("level", "It was not one of the edible kinds.");
/* TRANSLATORS: the hint of “Steam Up”, in Burning Questions */
NC_("level", "Three bombs in the cab, and the fire is wanted at the other end.");
/* TRANSLATORS: the nudge of “Steam Up”, in Burning Questions */
NC_("level", "Which bomb in the cab can never leave it, and how can it burn alone?");
/* TRANSLATORS: the method of “Steam Up”, in Burning Questions */
NC_("level", "Push the middle bomb of the cab up, and light the left one with one of the pair of matches. From above, push both of the others down a square, then take the left one down and along the floor to the fence, and light it with the pair’s other match. Beyond the fence, push the first bomb right and down, and the one that was ahead of it right. Bring the cab’s last bomb along the middle row, to join the low bomb to the rest. Light them with the last match, and leave by the chimney.");
/* TRANSLATORS: the congratulation of “Steam Up”, in Burning Questions */
NC_("level", "The train departed on time, in all directions.");
/* TRANSLATORS: the hint of “Strawberry Jam”, in Burning Questions */
NC_("level", "Four jobs, two matches, and the leaves are burning to no purpose.");
/* TRANSLATORS: the nudge of “Strawberry Jam”, in Burning Questions */
NC_("level", "The leaves can do one job for you, but where will you stand to push a bomb at the second fence in the tip?");
/* TRANSLATORS: the method of “Strawberry Jam”, in Burning Questions */
NC_("level", "At once go up, left and up, so that a bomb joins the leaves to the left side; then push the other bomb one square right, and step down. When the fire is out, dig under the saved bomb and push it one up. Go round by the top, and push the leftmost bomb of the row beside the middle fence two squares down. Push the lone bomb above the middle fence one right and two down, so that the two line up. Light the right side with the lower match, which burns two fences as well. Push the saved bomb one right and five down, light it with the other match, and leave by the tip.");
/* TRANSLATORS: the congratulation of “Strawberry Jam”, in Burning Questions */
NC_("level", "Spread thinly, over a wide area.");
/* TRANSLATORS: the hint of “Bad Apple”, in Burning Questions */
NC_("level", "The stalk is alight and there are two maggots in it. Which is worse?");
/* TRANSLATORS: the nudge of “Bad Apple”, in Burning Questions */
NC_("level", "One bomb must join the two maggots, so where could you stand to push it off the floor?");
/* TRANSLATORS: the method of “Bad Apple”, in Burning Questions */
NC_("level", "Snatch the match above you, step back, and spend it on the bomb in the top left nook. Dig left of the bomb on the floor, and push it one square left, clear of the bottom chain. Light that chain with the lower match. Push the bomb two squares left, then up from the new hole, and work it one right, two up, one right, one down and three right, between the maggots. Light it with the last match, and leave by the lower maggot’s hole.");
/* TRANSLATORS: the congratulation of “Bad Apple”, in Burning Questions */
NC_("level", "One of those a day keeps everybody away.");
/* TRANSLATORS: the hint of “Prickly Customer”, in Burning Questions */
NC_("level", "His spines are on fire, and his insides are in a tangle. Handle with care.");
/* TRANSLATORS: the nudge of “Prickly Customer”, in Burning Questions */
NC_("level", "Both loose bombs must end by the hind feet, so how can they make way for each other, and for you?");
/* TRANSLATORS: the method of “Prickly Customer”, in Burning Questions */
NC_("level", "Snatch the top match, step back, and spend it on the front foot. Push the upper loose bomb one left and the lower one up, then spend the middle match on the bomb at the top left. Push the left bomb one down, and the other one right and one down. Push the first two left and two down, the second four left and one down, and the first one right, between the hind feet. Light them with the match from the nose, and leave by the top.");
/* TRANSLATORS: the congratulation of “Prickly Customer”, in Burning Questions */
NC_("level", "He has gone off in a huff, and several pieces.");
/* TRANSLATORS: the hint of “Dressed Crab”, in Burning Questions */
NC_("level", "One claw is cooking and the other is next. Who ordered both at once?");
/* TRANSLATORS: the nudge of “Dressed Crab”, in Burning Questions */
NC_("level", "The fire would burn the right claw for nothing, but what would it take with it?");
/* TRANSLATORS: the method of “Dressed Crab”, in Burning Questions */
NC_("level", "At once go left and up, push the bomb that links the claws one square right, and step down. When the fire is out, push it two squares left and light the right claw with the nearer top match. Push it two right, down one from the new hole, two right through dug earth, two down and one right, to touch the bomb in the right side. Light it with the middle match. Push the right bottom bomb one square left, light it with the last match, and leave where a claw was.");
/* TRANSLATORS: the congratulation of “Dressed Crab”, in Burning Questions */
NC_("level", "Cracked, cooked and served. No need for the little fork.");
/* TRANSLATORS: the hint of “Jelly Legs”, in Burning Questions */
NC_("level", "One tentacle is about to sting. How much can you move in five steps?");
/* TRANSLATORS: the nudge of “Jelly Legs”, in Burning Questions */
NC_("level", "Which five steps leave no loose bomb touching the burning tentacle?");
/* TRANSLATORS: the method of “Jelly Legs”, in Burning Questions */
NC_("level", "At once go left, down, left, left and up, pushing all three bombs. When the fire is out, light the lowest with the left match, to burn the middle tentacle. Push the right-hand bomb two left and two up, go round it, and push it three down and two left. Push the last bomb two down and two left, behind it. Light that with the other match, and leave through the burnt fences.");
/* TRANSLATORS: the congratulation of “Jelly Legs”, in Burning Questions */
NC_("level", "Not so much as a wobble.");
/* TRANSLATORS: the hint of “Rusty Padlock”, in Burning Questions */
NC_("level", "No key, three matches, and everything has to turn round the keyhole.");
/* TRANSLATORS: the nudge of “Rusty Padlock”, in Burning Questions */
NC_("level", "You will need to walk right round the keyhole, so where can the bomb below it wait?");
/* TRANSLATORS: the method of “Rusty Padlock”, in Burning Questions */
NC_("level", "Push the top bomb on the left up to the shackle, light it with the bottom match, and then push the leftmost bomb down. On the right, push the top bomb one right and the next one down, and light that with the match beside you. Push the bomb below the keyhole three squares right, and the saved one two left, then go round the keyhole and push that one down a square. Push the first of these left to the bomb in the corner, and send the second down and after it. Light them with the top match, and leave where the shackle was.");
/* TRANSLATORS: the congratulation of “Rusty Padlock”, in Burning Questions */
NC_("level", "A drop of oil might have done it, but where is the fun in that?");
/* TRANSLATORS: the hint of “Hot Hook”, in Burning Questions */
NC_("level", "The hook has caught fire. It seems a pity to waste it.");
/* TRANSLATORS: the nudge of “Hot Hook”, in Burning Questions */
NC_("level", "Which fence could the burning jib open for you, if you were quick?");
/* TRANSLATORS: the method of “Hot Hook”, in Burning Questions */
NC_("level", "At once push the bomb beside you right and the one above you up to the jib, and step back down. Push the bomb behind the burnt fence two squares right, and light it with the match below you. Of the two that were under it, push the lower one left, and the other up and three squares left. Go back to the very first bomb that you moved: push it two right, one down and three right, to the outer fence, and light it with the bottom match. Push the waiting bomb down a square, to join up the bottom row, light that with the last match, and leave on the right.");
/* TRANSLATORS: the congratulation of “Hot Hook”, in Burning Questions */
NC_("level", "That lets you off the hook. And the crane.");
/* TRANSLATORS: the hint of “Rotor Trouble”, in Burning Questions */
NC_("level", "The rotor is alight. Please take your belongings with you.");
/* TRANSLATORS: the nudge of “Rotor Trouble”, in Burning Questions */
NC_("level", "What will the mast burn, and which bomb can never be brought into the cabin?");
/* TRANSLATORS: the method of “Rotor Trouble”, in Burning Questions */
NC_("level", "At once push the bomb beside you right, snatch the match above and step back down; spend it on the bomb at the end of the tail. Push the first bomb one square right and one up. Of the line of bombs that runs down the nose, push the third from the top one right, then get behind the second and push it four left and three down. Light it with the lowest match. Bring the other tail bomb through the burnt fences, five squares right, then two up and two right, to join the top bombs to the heap. Light them with the last match, and leave by the tail.");
/* TRANSLATORS: the congratulation of “Rotor Trouble”, in Burning Questions */
NC_("level", "Any landing you can walk away from is a good one.");
/* TRANSLATORS: the hint of “Lamp Room”, in Burning Questions */
NC_("level", "The keeper has four matches. Three would do, if they were the right three.");
/* TRANSLATORS: the nudge of “Lamp Room”, in Burning Questions */
NC_("level", "The bombs on the right could be laid as a fuse to the lamp, so which blast would open the fence below them and leave them whole?");
/* TRANSLATORS: the method of “Lamp Room”, in Burning Questions */
NC_("level", "Push the lowest bomb of the left chain one square right, then light the chain with the match in its crook and run down. Push the saved bomb two more squares right, and light it with the right-hand match of the pair. Go up through the burnt fence on the right, pushing the bomb there two squares up. Take the upper of its two neighbours two squares left, one up, one right and two up, then the lower one up, two left and up beside the top fence. Light them with the last match, and leave through the lamp.");
/* TRANSLATORS: the congratulation of “Lamp Room”, in Burning Questions */
NC_("level", "They saw that one forty miles out to sea.");
/* TRANSLATORS: the hint of “Old Town”, in Night Rounds */
NC_("level", "Ask for each turn early, and it will be waiting for you.");
/* TRANSLATORS: the nudge of “Old Town”, in Night Rounds */
NC_("level", "The middle of town has no dots, so how could you get from one end to the other without passing the pen?");
/* TRANSLATORS: the method of “Old Town”, in Night Rounds */
NC_("level", "Clear the bottom of the town first, while the ghosts are still leaving the pen by its top. Then take the tunnel in the bottom edge, which comes out at the top. Each end has two power pills: eat one only when a ghost is close, and use the time for the longest streets.");
/* TRANSLATORS: the hint of “Pinwheel”, in Night Rounds */
NC_("level", "This pen opens at both sides. Save a pill for the middle.");
/* TRANSLATORS: the nudge of “Pinwheel”, in Night Rounds */
NC_("level", "The power pills are in the far corners, so which dots are hardest to reach before one wears off?");
/* TRANSLATORS: the method of “Pinwheel”, in Night Rounds */
NC_("level", "Start on the inner lanes, before all the ghosts are out. The ring round the pen has no dots, so use it only to cross over. Eat the outer ring a corner at a time, and after each power pill turn inwards for the dots that you missed. If you are followed down a side, take one of the two tunnels.");
/* TRANSLATORS: the hint of “Four Corners”, in Night Rounds */
NC_("level", "A ghost lives in each corner, and the pills are all in the middle. Clear the corners early.");
/* TRANSLATORS: the nudge of “Four Corners”, in Night Rounds */
NC_("level", "Which dots lie furthest from the power pills, and when are the fewest ghosts about?");
/* TRANSLATORS: the method of “Four Corners”, in Night Rounds */
NC_("level", "The ghosts come out one at a time, so head for the top or bottom row at once, and leave the four power pills alone. Work on the outer lanes while they are quiet. When ghosts close in, fall back to the middle, eat one pill, and run for a corner that still has dots. Finish in the middle.");
/* TRANSLATORS: the hint of “Ripples”, in Night Rounds */
NC_("level", "The rings are long, and a ghost can see all the way down one. Know where the next gap is.");
/* TRANSLATORS: the nudge of “Ripples”, in Night Rounds */
NC_("level", "If a ghost turned into your ring now, which gap would you reach first?");
/* TRANSLATORS: the method of “Ripples”, in Night Rounds */
NC_("level", "Eat the inner ring of dots early, before all the ghosts are out of the pen. Go from gap to gap, and change rings as soon as a ghost turns into yours. Save the power pills, at the corners of the middle ring, for the long stretches. The outer ring has three tunnels to escape by, so leave it until last.");
/* TRANSLATORS: the hint of “Moth”, in Night Rounds */
NC_("level", "Corners cost you nothing, and they break a ghost's line of sight. Take the stairs.");
/* TRANSLATORS: the nudge of “Moth”, in Night Rounds */
NC_("level", "A hunting ghost follows you round one corner and then has to guess, so where are the corners closest together?");
/* TRANSLATORS: the method of “Moth”, in Night Rounds */
NC_("level", "Clear the lanes round the pen and the long bottom rows early, while few ghosts are out. When one follows you, turn twice quickly in the short lanes of a wing. Save a top corner's power pill for the long top row. The two tunnels in the bottom edge lead straight up to it.");
/* TRANSLATORS: the hint of “Haunted House”, in Night Rounds */
NC_("level", "The ghosts have doors that you can't use. A doorway is a dead end, but only for you.");
/* TRANSLATORS: the nudge of “Haunted House”, in Night Rounds */
NC_("level", "Which openings end at a door, and is there anything in them worth going in for?");
/* TRANSLATORS: the method of “Haunted House”, in Night Rounds */
NC_("level", "No doorway has a dot in it, so never turn into one, and watch for ghosts behind each door that you pass. Clear the two long rows at the top early, or just after one of the power pills at the sides. The tunnels in the bottom edge take you there without passing the pen. Keep the two bottom pills for the last dots downstairs.");
/* TRANSLATORS: the hint of “The Quay”, in Who Had the Horizon Last? */
NC_("level", "Everything here has something to say. Left for the steps, right for the lane.");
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
NC_("level", "The Darner needs all three pieces. The steps on the left go down to the circus.");
/* TRANSLATORS: the hint of “The Quay, at Teatime”, in Who Had the Horizon Last? */
NC_("level", "There is a horizon, and something on it.");

### A pupil who signs in with a class card.

card-signedIn = Signed in as { $name }
card-done = Done
card-unsent = The server can't be reached, so what you did last may not be saved. Try again in a moment.
card-leaveAnyway = Leave anyway
card-prompt = Type the code of a game, a group or your class card. You can also scan your card with the camera.
card-stopped = The card that was in use here has been replaced or signed out.
card-anyDevice = Your class card signs you in on any device. Whoever runs your group can replace it.
card-wayBack = Your class card brings the rest back.
card-switch = You are signed out of this device. Your class card signs you in again.

card-refusals-pass_unknown = No card has this code. Check its ten letters and digits.
card-refusals-card_replaced = This card no longer works. Ask for a new one.

/** Two scenes of talk. Tom is terse, asks and says "aye"; Ada is formal and says "indeed". */
export const duet = [
  [
    "“Aye, it’s cold. Isn’t it, Ada?” said Tom.",
    "“It is indeed a great deal colder than I had been led to expect,” said Ada.",
    "“Aye. Where’s your coat? Didn’t you pack?” said Tom.",
    "“I did not suppose that one would require a coat in the month of June. Indeed, my sister advised me most strongly against it,” said Ada.",
    "“Who’s she? She’s wrong, Ada,” said Tom.",
    "“She is indeed wrong about most things that she has never seen for herself. I shall write and tell her so this very evening,” said Ada.",
  ],
  [
    "“Aye, that’s the ferry. Can’t you see?” said Tom.",
    "“I can indeed see something that might be taken for a boat. I do not believe that it will carry all of us across,” said Ada.",
    "“It’ll do, Ada. Aren’t you coming?” said Tom.",
    "“I should prefer to wait until the wind has dropped a little. Indeed, I should prefer to wait until the spring,” said Ada.",
    "“Aye? You’ll freeze,” said Tom.",
    "“That is indeed a risk which I am entirely prepared to take. You may go on without me if you are in such haste,” said Ada.",
  ],
];

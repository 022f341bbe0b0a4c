export default { winner: "Winner", share: "Share a picture", drawn: (count: string) => `${count} drawn` };

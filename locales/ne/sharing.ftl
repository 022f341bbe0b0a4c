share-linkToMove = यो चालको लिङ्क

share-linkToMove = इस चाल का लिंक

throw new Error('The computer opponents are not built yet.');

#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

void ir(int x,int y){
	COORD p={(short)x,(short)y};
	SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE),p);
}
int X[9],Y[9];

void marco(){
	for(int i=1;i<=70;i++){
		ir(i,1); cout<<"-";
		ir(i,20); cout<<"-";
	}
	for(int i=1;i<=20;i++){
		ir(1,i); cout<<"|";
		ir(70,i); cout<<"|";
	}
	ir(1,1); cout<<char(219);
	ir(35,1); cout<<char(219);
	ir(70,1); cout<<char(219);
	ir(1,20); cout<<char(219);
	ir(35,20); cout<<char(219);
	ir(70,20); cout<<char(219);
}
void bolitas(){
	for(int i=8;i>=0;i--){
		ir(X[i],Y[i]);
		cout<<i+1;
	}
	cout.flush();
}
int main(){
	srand(time(NULL));
	system("cls");
	for(int i=0;i<9;i++){
		X[i]=rand()%64+4;
		Y[i]=rand()%16+3;
	}
	marco();
	ir(1,22); cout<<"Avance del proyecto. Flechas = tirar, ESC = salir";
	while(true){
		bolitas();
		int t=getch();
		if(t==27) break;
		if(t!=224) continue;
		t=getch();
		int mx=1,my=1;
		if(t==72) my=-1;
		if(t==80) mx=-1;
		if(t==75){ mx=-1; my=-1; }
		int r=0;
		while(r<3){
			if(X[0]+mx<2||X[0]+mx>69){ mx=-mx; r++; continue; }
			if(Y[0]+my<2||Y[0]+my>19){ my=-my; r++; continue; }
			ir(X[0],Y[0]); cout<<" ";
			X[0]+=mx;
			Y[0]+=my;
			bolitas();
			Sleep(40);
		}
	}
	ir(1,23); cout<<"chau"<<endl;
}

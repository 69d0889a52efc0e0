#include <iostream>
#include <windows.h>
#include <conio.h>
#include <ctime>
#include <cstdlib>
using namespace std;

class Pelota{
	private:
		int px,py,id;
	public:
		void setX(int v){px=v;}
		void setY(int v){py=v;}
		void setId(int v){id=v;}
		int getX(){return px;}
		int getY(){return py;}
		int getId(){return id;}
};

Pelota pelotas[9];
Pelota arregloRojo[9];
Pelota arregloAzul[9];
int nRojo=0,nAzul=0,tirosRojo=0,tirosAzul=0;
int indice=0;
int numRebotes=0;
char equipo='R';
HANDLE consola=GetStdHandle(STD_OUTPUT_HANDLE);

void escribir(int x,int y,char c,int col){
	COORD z;
	z.X=x+2;
	z.Y=y+3;
	SetConsoleCursorPosition(consola,z);
	SetConsoleTextAttribute(consola,col);
	cout<<c;
}
bool hayHoyo(int x,int y){
	if(x<=3 && y<=2) return true;
	if(x<=3 && y>=17) return true;
	if(x>=66 && y<=2) return true;
	if(x>=66 && y>=17) return true;
	if(x>=33 && x<=36 && y==1) return true;
	if(x>=33 && x<=36 && y==18) return true;
	return false;
}
void verPelotas(){
	for(int i=8;i>=indice;i--) escribir(pelotas[i].getX(),pelotas[i].getY(),'0'+pelotas[i].getId(),15);
}
void pantalla(){
	system("cls");
	SetConsoleTextAttribute(consola,7);
	cout<<"  ROJO: "<<nRojo<<"   AZUL: "<<nAzul<<endl;
	if(equipo=='R') cout<<"  Dispara el jugador ROJO";
	if(equipo=='A') cout<<"  Dispara el jugador AZUL";
	for(int y=0;y<20;y++){
		for(int x=0;x<70;x++){
			if(y==0||y==19) escribir(x,y,196,6);
			else if(x==0||x==69) escribir(x,y,179,6);
			else if(hayHoyo(x,y)) escribir(x,y,219,2);
		}
	}
	verPelotas();
}
int main(){
	srand(time(NULL));
	for(int i=0;i<9;i++){
		int veces;
		do{
			veces=0;
			pelotas[i].setId(i+1);
			pelotas[i].setX(rand()%66+2);
			pelotas[i].setY(rand()%14+3);
			for(int k=0;k<i;k++)
				if(pelotas[k].getX()==pelotas[i].getX() && pelotas[k].getY()==pelotas[i].getY()) veces++;
		}while(veces>0);
	}
	pantalla();
	while(indice<9){
		if(kbhit()){
			int tec=getch();
			int ix=0,iy=0;
			if(tec==72){ix=-1;iy=-1;}
			if(tec==80){ix=1;iy=1;}
			if(tec==77){ix=1;iy=-1;}
			if(tec==75){ix=-1;iy=1;}
			if(ix!=0){
				if(equipo=='R') tirosRojo++; else tirosAzul++;
				int x=pelotas[indice].getX();
				int y=pelotas[indice].getY();
				numRebotes=0;
				while(numRebotes<3 && hayHoyo(x,y)==false){
					if(x+ix==0 || x+ix==69){
						ix=ix*(-1);
						numRebotes++;
					}
					else if(y+iy==0 || y+iy==19){
						iy=iy*(-1);
					}
					else{
						escribir(x,y,' ',7);
						x=x+ix;
						y=y+iy;
						pelotas[indice].setX(x);
						pelotas[indice].setY(y);
						verPelotas();
						Sleep(20);
					}
				}
				if(hayHoyo(x,y)){
					if(equipo=='R'){arregloRojo[nRojo]=pelotas[indice];nRojo++;}
					if(equipo=='A'){arregloAzul[nAzul]=pelotas[indice];nAzul++;}
					indice++;
				}
				if(equipo=='R') equipo='A'; else equipo='R';
				pantalla();
			}
		}
		Sleep(10);
	}
	system("cls");
	cout<<"ESTADISTICAS"<<endl;
	cout<<"Jugador ROJO: entronadas "<<nRojo<<", no entronadas "<<tirosRojo-nRojo<<endl;
	cout<<"Jugador AZUL: entronadas "<<nAzul<<", no entronadas "<<tirosAzul-nAzul<<endl;
	if(nRojo>nAzul) cout<<"El campeon es el jugador ROJO"<<endl;
	else cout<<"El campeon es el jugador AZUL"<<endl;
	system("pause");
}

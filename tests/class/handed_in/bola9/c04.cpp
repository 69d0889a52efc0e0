#include <iostream>
#include <vector>
#include <cstdlib>
#include <ctime>
#include <conio.h>
#include <windows.h>
using namespace std;
#define MAXREB 3
class Esfera{ public: int id,px,py; };
vector<Esfera> enMesa, deUno, deDos;
int quien=1;
void ir(int x,int y){ cout<<"\033["<<y+2<<";"<<x+1<<"H"; }
int tronera(int x,int y){
	if(y>1 && y<18) return 0;
	return x<2 || x>67 || x==34 || x==35;
}
void numeros(){
	for(int i=enMesa.size()-1;i>=0;i--){ ir(enMesa[i].px,enMesa[i].py); cout<<enMesa[i].id; }
	cout<<flush;
}
void escenario(){
	cout<<"\033[2J\033[H"<<"POOL 9   |  Player 1 = "<<deUno.size()<<"  |  Player 2 = "<<deDos.size()<<"\n";
	for(int y=0;y<20;y++){
		for(int x=0;x<70;x++)
			cout<<(tronera(x,y)?char(219):(y==0||y==19)?'=':(x==0||x==69)?'|':' ');
		cout<<"\n";
	}
	cout<<"Dispara Player "<<quien<<". Maximo "<<MAXREB<<" rebotes, 3 minutos de juego";
	numeros();
}
int main(){
	srand(time(NULL));
	for(int i=1;i<10;i++){
		Esfera e; e.id=i;
		bool rep;
		do{
			e.px=3+rand()%64; e.py=2+rand()%16; rep=false;
			for(auto o:enMesa) if(o.px==e.px&&o.py==e.py) rep=true;
		}while(rep);
		enMesa.push_back(e);
	}
	time_t inicio=time(NULL);
	while(!enMesa.empty()){
		escenario();
		int c=getch(),vx,vy;
		if(difftime(time(NULL),inicio)>180) break;
		if(c!=224) continue;
		switch(getch()){
			case 72: vx=-1;vy=-1;break;
			case 80: vx=1;vy=1;break;
			case 75: vx=-1;vy=1;break;
			case 77: vx=1;vy=-1;break;
			default: continue;
		}
		Esfera &e=enMesa[0];
		int reb=0;
		while(reb<MAXREB){
			if(e.px+vx<1||e.px+vx>68){ vx*=-1; reb++; }
			if(e.py+vy<1||e.py+vy>18) vy*=-1;
			ir(e.px,e.py); cout<<' ';
			e.px+=vx; e.py+=vy;
			numeros(); Sleep(20);
			if(tronera(e.px,e.py)){
				if(quien==1) deUno.push_back(e); else deDos.push_back(e);
				enMesa.erase(enMesa.begin());
				break;
			}
		}
		quien=quien%2+1;
	}
	cout<<"\033[2J\033[H== REGISTRO ==\n";
	cout<<"Player 1 entrono "<<deUno.size()<<" y no entrono "<<9-deUno.size()<<"\n";
	cout<<"Player 2 entrono "<<deDos.size()<<" y no entrono "<<9-deDos.size()<<"\n";
	if(deUno.size()==deDos.size()) cout<<"EMPATE\n";
	else cout<<"EL GANADOR ES PLAYER "<<(deUno.size()>deDos.size()?1:2)<<"\n";
}

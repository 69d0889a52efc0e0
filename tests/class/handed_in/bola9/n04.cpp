#include<iostream>
#include<stdlib.h>
#include<time.h>
#include<conio.h>
#include<unistd.h>
using namespace std;
struct bola{int num;int x;int y;};
bola b[9];
bola delA[9];
bola delB[9];
int a=0,bb=0,malA=0,malB=0;
void ir(int x,int y){
	cout<<"\033["<<y<<";"<<x<<"H";
}
int main(){
	int i,j,tecla,vx,vy,reb,k=0,quien=1;
	char p=219;
	srand(time(0));
	cout<<"BIENVENIDO AL BILLAR"<<endl;
	cout<<"se juega con las flechitas, cada una es una diagonal"<<endl;
	cout<<"Presione una tecla para empezar..."<<endl;
	getch();
	for(i=0;i<9;i++){
		b[i].num=i+1;
		b[i].x=rand()%62+5;
		b[i].y=rand()%14+6;
		for(j=0;j<i;j++){
			if(b[i].x==b[j].x&&b[i].y==b[j].y){
				i--; //otra vez
				break;
			}
		}
	}
	while(k<9){
		system("clear");
		for(i=1;i<=70;i++){ir(i,3);cout<<"=";}
		for(i=1;i<=70;i++){ir(i,22);cout<<"=";}
		for(i=4;i<=21;i++){ir(1,i);cout<<"|";}
		for(i=4;i<=21;i++){ir(70,i);cout<<"|";}
		ir(2,4);cout<<p;
		ir(35,4);cout<<p;
		ir(69,4);cout<<p;
		ir(2,21);cout<<p;
		ir(35,21);cout<<p;
		ir(69,21);cout<<p;
		for(i=8;i>=k;i--){ir(b[i].x,b[i].y);cout<<b[i].num;}
		ir(1,1);
		cout<<"PUNTOS JUGADOR A: "<<a<<"      PUNTOS JUGADOR B: "<<bb<<endl;
		if(quien==1)cout<<"JUEGA EL JUGADOR A"<<endl;
		if(quien==2)cout<<"JUEGA EL JUGADOR B"<<endl;
		vx=0;vy=0;
		do{
			tecla=getch();
			if(tecla==224){
				tecla=getch();
				if(tecla==72){vx=1;vy=-1;}
				if(tecla==80){vx=-1;vy=1;}
				if(tecla==75){vx=-1;vy=-1;}
				if(tecla==77){vx=1;vy=1;}
			}
		}while(vx==0);
		//si esta pegada a la pared sale para el otro lado
		if(b[k].x==2)vx=1;
		if(b[k].x==69)vx=-1;
		if(b[k].y==4)vy=1;
		if(b[k].y==21)vy=-1;
		reb=0;
		bool dentro=false;
		while(reb<3&&dentro==false){
			ir(b[k].x,b[k].y);cout<<" ";
			b[k].x=b[k].x+vx;
			b[k].y=b[k].y+vy;
			if(b[k].x==2&&b[k].y==4)dentro=true;
			if(b[k].x==35&&b[k].y==4)dentro=true;
			if(b[k].x==69&&b[k].y==4)dentro=true;
			if(b[k].x==2&&b[k].y==21)dentro=true;
			if(b[k].x==35&&b[k].y==21)dentro=true;
			if(b[k].x==69&&b[k].y==21)dentro=true;
			if(b[k].x==2){vx=1;reb++;}
			if(b[k].x==69){vx=-1;reb++;}
			if(b[k].y==4){vy=1;reb++;}
			if(b[k].y==21){vy=-1;reb++;}
			for(i=8;i>=k;i--){ir(b[i].x,b[i].y);cout<<b[i].num;}
			cout<<flush;
			usleep(40000);
		}
		if(dentro==true&&quien==1){delA[a]=b[k];a++;}
		if(dentro==true&&quien==2){delB[bb]=b[k];bb++;}
		if(dentro==false&&quien==1){malA++;}
		if(dentro==false&&quien==2){malB++;}
		if(dentro==true){
			k++;
			ir(1,23);cout<<"ENTRO!!!"<<flush;
			usleep(600000);
		}
		if(quien==1)quien=2;
		else quien=1;
	}
	system("clear");
	cout<<"JUGADOR A"<<endl;
	cout<<"entronadas: "<<a<<endl;
	cout<<"no entronadas: "<<malA<<endl;
	cout<<"JUGADOR B"<<endl;
	cout<<"entronadas: "<<bb<<endl;
	cout<<"no entronadas: "<<malB<<endl;
	if(a>bb)cout<<"FELICIDADES JUGADOR A GANASTE"<<endl;
	if(bb>a)cout<<"FELICIDADES JUGADOR B GANASTE"<<endl;
	getch();
	return 0;
}
